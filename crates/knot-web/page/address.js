// The page's address, as in `#position=8_18&first=knotter&computer=none&moves=1+,5-`. Each tab has fields of its own.

/** A plus is a move's sign or a sum here, never a space. */
export function readFields() {
  return new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
}

/**
 * Sets some fields and keeps the rest. An empty one is left out.
 * @param {Record<string, string>} changes
 * @param {boolean} [isNewEntry] whether the Back button should return to the address before
 */
export function writeFields(changes, isNewEntry) {
  const fields = readFields();
  for (const [name, value] of Object.entries(changes)) {
    if (value) fields.set(name, value);
    else fields.delete(name);
  }
  const link = `#${fields.toString().replaceAll("+", "%20").replaceAll("%2B", "+").replaceAll("%2C", ",")}`;
  if (isNewEntry && link !== location.hash) history.pushState(null, "", link);
  else history.replaceState(null, "", link);
}

/**
 * A field that has a few possible values. Any other gives `usual`, and a complaint.
 * @template {string} T
 * @param {string} name
 * @param {T} usual
 * @param {T[]} known
 * @param {(complaint: string) => void} complain
 */
export function readOneOf(name, usual, known, complain) {
  const given = readFields().get(name) ?? usual;
  const found = known.find((value) => value === given);
  if (!found) complain(`in the address, \`${name}\` should be ${known.join(" or ")}`);
  return found ?? usual;
}
