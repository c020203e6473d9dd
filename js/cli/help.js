export const HELP = `Make ULIDs, and read them and other IDs.

Usage:
  ulid [options]           Print new IDs, one a line
  ulid inspect [ID...]     Say what each ID is and when it was made
  ulid scan [FILE...]      List the ULIDs in logs, with their times and lines
  ulid audit [FILE...]     Look for repeats, disorder, guessable IDs and mixed case
  ulid range FROM TO       Print SQL for the IDs made from FROM up to, but not at, TO

Without IDs or files, or with "-" as a file, standard input is read.

Options for new IDs:
  -n, --count N            How many (default 1)
  --lowercase              Write lower case
  --no-monotonic           Fresh random bits for every ID, so no order within a millisecond
  --time T                 Use this time instead of now
  --from T --to T          Spread the IDs evenly over this window
  --kind K                 ulid (default), uuid1, uuid4, uuid7, guid, nanoid, ksuid or objectid

Options for range:
  --storage S              postgres-text (default), postgres-uuid, mysql-text,
                           mysql-binary or sqlite-text
  --column NAME            The column (default id)
  --lowercase              The text column holds lower case

  --json                   JSON Lines, for inspect, scan, audit and range
  -h, --help               Print this
  -v, --version            Print the version

A time is ISO 8601 (2026-10-12, "2026-10-12 09:30", 2026-10-12T09:30+02:00), in UTC unless it
has an offset, or Unix milliseconds.

Exit status: 0 on success, 1 after a bad ID or unreadable file, 2 for wrong usage.
`;
