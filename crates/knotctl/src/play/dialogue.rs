//! The loop: show the board, take a move or a command, and let the computer reply.

use std::io::{self, IsTerminal};

use solver_support::{Error, ErrorKind, Result};

use super::keyboard::{Keyboard, Line};
use super::record::Record;
use super::{Ending, Game, WIDTH};
use crate::input::Input;
use crate::output::abbreviate;
use crate::session::Session;

/// The most moves that `moves` lists.
const MAX_LISTED: usize = 100;

const COMMANDS: &str = "\
moves  list the legal moves, which can then be played by number
hint   show a best move
undo   take back your last move
help   show this
quit   leave the game";

/// Plays `game` to its end, or until the user leaves. `computer` is the side that the computer takes.
pub(crate) fn play<G: Game>(game: G, computer: Option<usize>, session: &Session) -> Result<()> {
    let mut dialogue = Dialogue { game, computer, session, keyboard: Keyboard::open(), made: Vec::new() };
    let ending = dialogue.run()?;
    let winner =
        ending.as_ref().map(|ending| dialogue.game.sides()[ending.winner].trim_start_matches("the ").to_lowercase());
    session.print([Record { moves: dialogue.made, winner, knot: ending.and_then(|ending| ending.knot) }]);
    Ok(())
}

struct Dialogue<'a, G> {
    game: G,
    computer: Option<usize>,
    session: &'a Session,
    keyboard: Keyboard,
    made: Vec<String>,
}

/// What follows a line of input.
enum Next {
    AskAgain,
    NewPosition,
    Leave,
}

impl<G: Game> Dialogue<'_, G> {
    fn run(&mut self) -> Result<Option<Ending>> {
        // Solving first refuses a game that is past a limit before the user has spent a move on it.
        if self.computer == Some(1 - self.game.mover()) {
            self.game.prepare(&self.session.timed_budget())?;
        }
        self.say(self.game.goal());
        if let Some(side) = self.computer {
            self.say(&format!(
                "You are {}, and the computer is {}.",
                self.game.sides()[1 - side],
                self.game.sides()[side]
            ));
        }
        self.say("Type a move, or moves, hint, undo, help or quit.");
        loop {
            let budget = self.session.timed_budget();
            self.say("");
            self.game.board(&budget)?.iter().for_each(|line| self.say(&format!("  {line}")));
            if let Some(ending) = self.game.ending(&budget)? {
                self.announce(&ending);
                return Ok(Some(ending));
            }
            if self.computer == Some(self.game.mover()) {
                let (next, _) = self.game.best(&budget)?.expect("a game that isn't over has a move");
                let description = self.describe(&next);
                self.make(&next)?;
                self.say(&format!("The computer plays {description}."));
            } else if let Next::Leave = self.take_turn()? {
                self.say("The game is left unfinished.");
                return Ok(None);
            }
        }
    }

    fn take_turn(&mut self) -> Result<Next> {
        let mut listed = Vec::new();
        loop {
            self.session.say(&format!("{}> ", self.game.sides()[self.game.mover()].trim_start_matches("the ")));
            let line = self.keyboard.next(self.session);
            // A terminal has echoed what was typed. Anything else gets a transcript that reads the same.
            match &line {
                Ok(Line::Text(_) | Line::TooLong) if io::stdin().is_terminal() => {}
                Ok(Line::Text(text)) => self.say(text),
                _ => self.say(""),
            }
            match line? {
                Line::End => return Ok(Next::Leave),
                Line::TooLong => self.session.complain(&Error::input("that line is too long to be a move"), None),
                Line::Text(text) => match self.obey(&text, &mut listed) {
                    Ok(Next::AskAgain) => {}
                    Err(error) if error.kind() != ErrorKind::Cancelled => {
                        self.session.complain(&error, Some(&Input::typed(text)));
                    }
                    other => return other,
                },
            }
        }
    }

    fn obey(&mut self, text: &str, listed: &mut Vec<G::Move>) -> Result<Next> {
        let budget = self.session.timed_budget();
        match &*text.to_lowercase() {
            "quit" | "exit" => return Ok(Next::Leave),
            "undo" => return self.undo(),
            "help" | "?" => {
                [self.game.notation(), COMMANDS].iter().flat_map(|text| text.lines()).for_each(|line| self.say(line))
            }
            "hint" => match self.game.best(&budget)? {
                Some((next, Some(true))) => self.say(&format!("You can win with {}.", self.describe(&next))),
                Some((next, Some(false))) => {
                    self.say(&format!("Every move loses to perfect play. Your best try is {}.", self.describe(&next)));
                }
                Some((_, None)) => self.say("It is not known who wins this position."),
                None => {}
            },
            "moves" => {
                *listed = self.game.moves(MAX_LISTED + 1, &budget)?;
                let rest = listed.split_off(listed.len().min(MAX_LISTED));
                listed.iter().zip(1..).for_each(|(next, n)| self.say(&format!("{n:>4}) {}", self.describe(next))));
                if !rest.is_empty() {
                    self.say("   … and more, which can be typed in full");
                }
            }
            remark if remark.is_empty() || remark.starts_with('#') => {}
            number if number.bytes().all(|byte| byte.is_ascii_digit()) => {
                self.make(chosen(number, listed)?)?;
                return Ok(Next::NewPosition);
            }
            _ => {
                let with_help = |error: Error| match (error.kind(), error.help()) {
                    (ErrorKind::Input, None) => {
                        error.with_help("`help` shows how to type a move, and `moves` lists them")
                    }
                    _ => error,
                };
                let next = self.game.read(text, &budget).map_err(with_help)?;
                self.make(&next)?;
                return Ok(Next::NewPosition);
            }
        }
        Ok(Next::AskAgain)
    }

    fn make(&mut self, next: &G::Move) -> Result<()> {
        self.game.play(next, &self.session.timed_budget())?;
        self.made.push(next.to_string());
        Ok(())
    }

    /// Against the computer its reply goes too, or it would only play it again.
    fn undo(&mut self) -> Result<Next> {
        let count = if self.computer.is_some() { 2 } else { 1 };
        let kept = self.made.len().checked_sub(count).ok_or_else(|| Error::input("you have no move to take back"))?;
        let taken = self.made.split_off(kept);
        taken.iter().for_each(|_| self.game.undo());
        self.say(&format!("Took back {}.", taken.join(" and ")));
        Ok(Next::NewPosition)
    }

    fn announce(&self, ending: &Ending) {
        let side = self.game.sides()[ending.winner];
        self.say(&ending.reason);
        self.say(&match self.computer {
            Some(computer) if computer == ending.winner => format!("The computer wins, as {side}."),
            Some(_) => format!("You win, as {side}."),
            None => format!("The winner is {side}."),
        });
    }

    fn describe(&self, next: &G::Move) -> String {
        self.game.effect(next).map_or_else(|| next.to_string(), |effect| format!("{next}, leaving {effect}"))
    }

    /// Every line goes through here, since names in a game are the user's text and may be of any length.
    fn say(&self, line: &str) {
        self.session.say(&format!("{}\n", abbreviate(line, 2 * WIDTH)));
    }
}

/// A bare number counts only once the list is on show. Before that it is more likely half of a move.
fn chosen<'a, M>(number: &str, listed: &'a [M]) -> Result<&'a M> {
    if listed.is_empty() {
        let help = "`help` shows how to type a move; after `moves`, a number picks one from the list";
        return Err(Error::input("a number alone is not a move").with_help(help));
    }
    let found = number.parse::<usize>().ok().and_then(|number| listed.get(number.checked_sub(1)?));
    found.ok_or_else(|| Error::input(format!("the listed moves are numbered from 1 to {}", listed.len())))
}
