//! The files that commands write: bad paths, signals, full disks and modes.

use std::fs;

use crate::{endless, run};

/// Work that would take days.
const LONG_SEQUENCE: [&str; 6] = ["impartial", "sequence", "0.007", "--summary", "--to", "10^8"];

#[test]
fn a_missing_directory_is_refused_before_the_work() {
    let directory = tempfile::tempdir().unwrap();
    let (path, knot) = (directory.path().join("missing/file.svg"), endless());
    for command in [
        &[&LONG_SEQUENCE[..], &["--plot"]].concat()[..],
        &[&LONG_SEQUENCE[..], &["--checkpoint"]].concat(),
        &["impartial", "period", "0.007", "--to", "10^8", "--checkpoint"],
        &["solve", &knot, "--certificate"],
        &["draw", &knot, "--line", "-o"],
        &["partizan", "draw", "stalk(BR)", "-o"],
        &["census", "--crossings", "14", "-o"],
    ] {
        // Work that had started would end with status 3.
        run(&[command, &[path.to_str().unwrap(), "--timeout", "1ns"]].concat(), "").assert_fails(1, "no directory");
    }
}

#[test]
fn two_outputs_may_not_have_one_path() {
    let directory = tempfile::tempdir().unwrap();
    fs::create_dir(directory.path().join("below")).unwrap();
    let [one, other] = ["k.svg", "below/../k.svg"].map(|name| directory.path().join(name).display().to_string());
    let flags = ["--plot", &one, "--checkpoint", &other, "--timeout", "1ns"];
    run(&[&LONG_SEQUENCE[..], &flags].concat(), "").assert_fails(2, "both name");
    assert!(!fs::exists(one).unwrap());
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;

    use crate::run;

    #[test]
    fn a_write_past_the_limit_on_file_size_fails_and_leaves_the_old_file_alone() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("knot.svg");
        fs::write(&path, "old").unwrap();
        let script = r#"ulimit -f 1 && exec "$0" draw 8_18 -o "$1""#;
        let output =
            Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_knotctl")]).arg(&path).output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("can't write"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
    }

    #[test]
    fn a_replaced_picture_keeps_its_mode() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("knot.svg");
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
        assert_eq!(run(&["draw", "3_1", "-o", path.to_str().unwrap()], "").code, 0);
        assert!(fs::read_to_string(&path).unwrap().contains("<svg"));
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
    }
}

/// These read `/proc` to learn when a process is at work.
#[cfg(target_os = "linux")]
mod signals {
    use std::process::{Child, Command, Stdio};
    use std::time::Duration;
    use std::{fs, thread};

    use super::LONG_SEQUENCE;
    use crate::run;

    fn send(signal: &str, child: &Child) {
        assert!(Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap().success());
    }

    /// Waits until the process has computed for `ticks` of the system's clock, which starting up never takes.
    fn await_work(child: &mut Child, ticks: u64) {
        const USER_TIME_FIELD: usize = 13;
        let path = format!("/proc/{}/stat", child.id());
        let used = || fs::read_to_string(&path).unwrap().split(' ').nth(USER_TIME_FIELD).unwrap().parse::<u64>();
        let goal = used().unwrap() + ticks;
        while used().unwrap() < goal {
            assert_eq!(child.try_wait().unwrap(), None);
            thread::sleep(Duration::from_millis(5));
        }
    }

    /// Starts the long sequence under `env`, with a flag that says what SIGHUP does at first.
    fn start(hangup: &str, checkpoint: &str) -> Child {
        let mut command = Command::new("env");
        command.args([hangup, env!("CARGO_BIN_EXE_knotctl")]).args(LONG_SEQUENCE).args(["--checkpoint", checkpoint]);
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        await_work(&mut child, 10);
        child
    }

    #[test]
    fn sigterm_and_sighup_save_a_checkpoint_to_resume_from() {
        let directory = tempfile::tempdir().unwrap();
        let short = ["impartial", "sequence", "0.007", "--to", "2000", "--json"];
        for signal in ["TERM", "HUP"] {
            let path = directory.path().join(signal).display().to_string();
            let child = start("--default-signal=HUP", &path);
            send(signal, &child);
            let output = child.wait_with_output().unwrap();
            assert_eq!(output.status.code(), Some(1), "{signal}");
            assert!(String::from_utf8_lossy(&output.stderr).contains("interrupted"));
            assert!(fs::exists(&path).unwrap(), "{signal}");
            assert_eq!(run(&[&short[..], &["--checkpoint", &path]].concat(), "").rows(), run(&short, "").rows());
        }
    }

    #[test]
    fn an_ignored_sighup_stays_ignored_as_nohup_needs() {
        let directory = tempfile::tempdir().unwrap();
        let mut child = start("--ignore-signal=HUP", directory.path().join("saved").to_str().unwrap());
        send("HUP", &child);
        await_work(&mut child, 20);
        send("TERM", &child);
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn completions_offer_a_flag_its_values() {
    let script = run(&["completions", "fish"], "").out;
    for (flag, value) in [("notation", "pd"), ("player", "knot"), ("method", "auto"), ("family", "prime")] {
        let mut lines = script.lines().filter(|line| line.contains(&format!(" -l {flag} "))).peekable();
        assert!(lines.peek().is_some(), "{flag}");
        assert!(lines.any(|line| line.contains(&format!("-f -a \"{value}"))), "{flag}");
    }
}
