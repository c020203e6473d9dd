import type { IdType, Time, ULID, ULIDError, UUID } from './index.js';

export * from './index.js';

/** A shape of text that stands for an ID. `bytes` is any 128 bits that are not a UUID: often a stored ULID. */
export type Kind =
  | 'ulid'
  | 'uuid'
  | 'bytes'
  | 'objectid'
  | 'ksuid'
  | 'ulid-time'
  | 'tsid'
  | 'xid'
  | 'cuid'
  | 'firebase'
  | 'snowflake'
  | 'tid';

/** One way to get a time out of an ID. `snowflake:EPOCH` counts from that Unix millisecond. */
export type Reading =
  | 'ulid'
  | 'ulid-dotnet'
  | 'ulid-seconds'
  | 'twitter'
  | 'discord'
  | 'tsid'
  | 'sonyflake'
  | 'sonyflake2'
  | 'mastodon'
  | 'uuid7-draft'
  | `snowflake:${number}`;

export interface Inspection {
  kind: Kind;
  /** Unix milliseconds, or `null` where the ID holds no time. */
  time: number | null;
  iso: string | null;
  hex: string;
  base64: string;
  /** Sentences on what else the ID could be, or why it has no time. */
  notes: string[];
  /** Each other reading that gives a plausible date: from 2000 to a year from now. */
  readings: { as: Reading; time: number; iso: string }[];
  /** For the 128-bit kinds. */
  ulid?: ULID;
  /** For the 128-bit kinds. */
  uuid?: UUID;
  /** For UUIDs. Nil has 0 and max has 15. */
  version?: number;
  /** The name joined to the ID, without its separator. */
  prefix?: string;
  /** What stands between the prefix and the ID. It is empty if they touch. */
  separator?: string;
}

export interface InspectOptions {
  /** The reading that gives `time`. */
  as?: Reading | undefined;
}

/**
 * Says what the one ID in a text of up to 4,096 characters is.
 * @example inspect('see ORD-01ARZ3NDEKTSV4RRFFQ69G5FAV.').prefix; // => 'ORD'
 * @throws `ULID_INVALID`, `UUID_INVALID` or `ID_UNRECOGNIZED`, by what the text is nearest to, if it holds no ID, a
 * damaged one or several. `ARG_INVALID` if the ID has no such reading.
 */
export declare function inspect(text: string, options?: InspectOptions): Inspection;
/** As a callback of `map`. */
export declare function inspect(text: string, index: number): Inspection;

/** An ID or a damaged ID in a text. */
export type Mention = {
  /** Where it starts in the text. */
  index: number;
  /** As written, with any prefix. */
  text: string;
} & ((Inspection & { error?: undefined }) | { error: ULIDError });

/**
 * Each ID and each damaged ID of a text of up to 1,000,000 characters, in order. `as` dates the kinds that have it.
 * @example inspectAll(`see ORD-${MIN_ULID.slice(1)}A, 01ARZ3NDEKTSV`).map(({ index }) => index); // => [4, 36]
 * @throws `LIMIT_EXCEEDED` for a longer text, `ULID_INVALID` for anything but a string, `ARG_INVALID` for a wrong option.
 */
export declare function inspectAll(text: string, options?: InspectOptions): Mention[];
/** As a callback of `map`. */
export declare function inspectAll(text: string, index: number): Mention[];

/**
 * The first and the last Unix millisecond that a real ID is likely to have: from 2000 to a year from now.
 * @example plausibleDates().first; // => Date.UTC(2000)
 */
export declare function plausibleDates(): { first: number; last: number };

export type OtherKind = 'uuid1' | 'uuid4' | 'uuid7' | 'guid' | 'nanoid' | 'ksuid' | 'objectid';
/**
 * Up to 1,000,000 IDs of another kind; one by default.
 * @example inspect(generateAs('uuid7', 1, new Date('2026-10-12'))[0]).iso; // => '2026-10-12T00:00:00.000Z'
 * @throws `ARG_INVALID` for an unknown kind, or a time for a kind that holds none. `ENC_TIME_NEG` or
 * `ENC_TIME_SIZE_EXCEED` for a time that the kind cannot hold. Otherwise as `generate`.
 */
export declare function generateAs(kind: OtherKind, count?: number, time?: Time): string[];

export interface KindInfo {
  name: string;
  /** Its name for people. */
  label: string;
  /** Whether {@link inspect} recognises it. */
  inspected: boolean;
  /** Whether {@link scan} can find it. */
  scanned: boolean;
  /** Whether it can be written as a ULID and as a UUID. */
  is128Bits: boolean;
  /** Whether it is a decimal number, which has a date only under a reading. */
  isNumber: boolean;
  /** Whether the page and the command look for it in a log by default. */
  isCommon: boolean;
  readings: { name: string; label: string }[];
  /** What {@link generateAs} makes of this kind. */
  generators: { name: OtherKind; label: string; hasTime: boolean }[];
}

/**
 * Every kind of ID that the tools know, for menus and help texts.
 * @example listKinds()[0].label; // => 'ULID'
 */
export declare function listKinds(): KindInfo[];

export interface Hit {
  /** As written. */
  id: string;
  time: number;
  /** From 1. A line ends with LF, CR LF or CR. */
  line: number;
  /** Only where `kinds` or `as` was given. */
  kind?: Kind;
}

export interface ScanOptions {
  /** ULIDs by default. Any other kind is a hit only with a plausible date. */
  kinds?: readonly Kind[] | 'all' | undefined;
  /** Dates the kinds that have this reading. Numbers are hits only under one. */
  as?: Reading | undefined;
  /** Leaves out ULIDs with implausible dates, such as session tokens. */
  plausible?: boolean | undefined;
  /** Only IDs with this prefix: a whole name, in its letter case. Without a separator, any of `_ - : #` may follow it. */
  prefix?: string | undefined;
  /** Only the values of this key, in JSON or in `key=value` text. */
  field?: string | undefined;
  /** With `false`, an ObjectId needs `ObjectId(`, `$oid` or the key `_id` before it, or `prefix` or `field` to choose it. */
  bareObjectIds?: boolean | undefined;
}

/**
 * A prefix as it is written before an ID: with `_`, unless it ends with a separator.
 * @example ['order', 'ORD-'].map(withSeparator); // => ['order_', 'ORD-']
 * @throws `ARG_INVALID` for anything but a prefix.
 */
export declare function withSeparator(prefix: string): string;

export interface Scanner {
  /** The hits so far unreported. An ID at the very end waits for what follows it. */
  push(chunk: string | Uint8Array): Hit[];
  /** The last hit, if any. A later `push` begins a new input. */
  end(): Hit[];
}

/**
 * The IDs that stand as whole words in a string or in UTF-8 bytes.
 * @example scan('a\nid=6553f100a1b2c3d4e5f60718', { kinds: 'all' })[0].line; // => 2
 * @throws `ARG_INVALID` for another type of input, or a wrong option.
 */
export declare function scan(input: string | Uint8Array, options?: ScanOptions): Hit[];
/** As a callback of `map`. */
export declare function scan(input: string | Uint8Array, index: number): Hit[];
/**
 * {@link scan} for a stream. The hits are the same however the input is cut.
 * @example createScanner().push('01ARZ3NDEKTSV4RRFFQ69G5FAV ').length; // => 1
 * @throws As {@link scan}.
 */
export declare function createScanner(options?: ScanOptions): Scanner;

/** A stream or a list of bytes. */
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array> | { getReader(): unknown };

/**
 * A file's bytes, unpacked if they are gzip. Every member is read.
 * @example (await gunzip([Uint8Array.of(65)]).next()).value; // => Uint8Array.of(65)
 * @throws `ENCODING_UNSUPPORTED` after all that came before damage or junk. `ARG_INVALID` for anything but bytes.
 */
export declare function gunzip(chunks: Chunks): AsyncGenerator<Uint8Array, void>;
/**
 * A file's bytes as UTF-8: converts UTF-16, and refuses UTF-32, archives and databases by name.
 * @example (await toUTF8([Uint8Array.of(0xff, 0xfe, 65, 0)]).next()).value; // => Uint8Array.of(65)
 * @throws `ENCODING_UNSUPPORTED`, at the end if a mix of encodings hid IDs. `ARG_INVALID` for anything but bytes.
 */
export declare function toUTF8(chunks: Chunks): AsyncGenerator<Uint8Array, void>;

/** An ID of any kind, or a hit whose line the report's examples then carry. */
export type Audited = ULID | { id: ULID; line?: number };

export interface Place {
  /** As written. */
  id: ULID;
  /** The position in the list, from 0. */
  index: number;
  line?: number;
}

export type Fault = 'duplicates' | 'outOfOrder' | 'outOfOrderSameMs' | 'guessable' | 'mixedCase';

export interface AuditReport {
  count: number;
  /** How many different IDs, ignoring case. */
  distinct: number;
  /** IDs dated before 2000 or over a year from now. */
  implausible: number;
  /** IDs that hold no time. */
  undated: number;
  /** The first ID with the least time, if any has one. */
  earliest: Place | null;
  /** The first ID with the greatest time, if any has one. */
  latest: Place | null;
  /** The least time, or `null` if no ID has one. */
  first: number | null;
  /** The greatest time, or `null` if no ID has one. */
  last: number | null;
  /** Repeats, ignoring case. The same 128 bits are one ID, as a ULID and as a UUID. */
  duplicates: number;
  /** IDs less than the last one of their kind. */
  outOfOrder: number;
  /** Those of `outOfOrder` that share the millisecond of the one before. */
  outOfOrderSameMs: number;
  /** IDs exactly one above the one before. */
  guessable: number;
  /** Both upper- and lower-case letters occur, so a text sort goes wrong. */
  mixedCase: boolean;
  /** Up to five pairs for each fault, the earlier ID first. */
  examples: Record<Fault, [Place, Place][]>;
}

export interface Auditor {
  /** Takes one ID or several. At a bad one it throws, and keeps those before it. */
  push(ids: Audited | Iterable<Audited>): void;
  /** The report. A later `push` begins a new audit. */
  end(): AuditReport;
}

/**
 * Reports on up to 20,000,000 IDs, in the order given.
 * @example audit(generate(3)).guessable; // => 2
 * @throws `ULID_INVALID` with the `position` of a bad ID. `LIMIT_EXCEEDED` past the limit, or out of memory.
 */
export declare function audit(ids: Iterable<Audited>): AuditReport;
/**
 * {@link audit} for a stream.
 * @example createAuditor().end().count; // => 0
 * @throws As {@link audit}, from `push`.
 */
export declare function createAuditor(): Auditor;

export interface AuditedHit extends Hit {
  kind: Kind;
  /** The same ID came before. */
  repeat: boolean;
  /** It is less than the last ID of its kind. */
  outOfOrder: boolean;
  /** The name joined to the ID, without its separator. */
  prefix?: string;
  /** What stands between the prefix and the ID. It is empty if they touch. */
  separator?: string;
}

export type AuditingOptions = ScanOptions;

export interface AuditingScanner {
  push(chunk: string | Uint8Array): AuditedHit[];
  /** Ends one input. The audit goes on with the next. */
  end(): AuditedHit[];
  /**
   * The audit so far. `leftOut` counts the ULIDs that `plausible` left out, and `passedOver` the UUIDs and hex
   * values that may be stored ULIDs but were not dated as such.
   */
  report(): AuditReport & { leftOut: number; passedOver: number };
}

/**
 * A scanner and an auditor in one pass, which also marks each hit.
 * @example createAuditingScanner().push(`${MIN_ULID.slice(1)}A `.repeat(2))[1].repeat; // => true
 * @throws As {@link scan}, and `LIMIT_EXCEEDED` as {@link audit}.
 */
export declare function createAuditingScanner(options?: AuditingOptions): AuditingScanner;

export interface Remark {
  headline: string;
  /** What it means, and when it is innocent. May be empty. */
  explanation: string;
  examples: string[];
  /** How many more cases there are than examples, if any. */
  omitted?: number;
}

/**
 * A report in plain words. `where` names a place; by default, by its line or position.
 * @example describeAudit(audit([]))[0].headline; // => 'No ULIDs found.'
 * @throws `ARG_INVALID` for anything but a report.
 */
export declare function describeAudit(report: AuditReport, where?: (place: Place) => string): Remark[];

/** An engine, and the type of the column that holds the IDs. */
export type Storage =
  | 'postgres-text'
  | 'postgres-uuid'
  | 'postgres-bytea'
  | 'mysql-text'
  | 'mysql-binary'
  | 'sqlite-text'
  | 'sqlite-uuid'
  | 'sqlite-blob'
  | 'duckdb-text'
  | 'duckdb-uuid'
  | 'clickhouse-text'
  | 'clickhouse-uuid'
  | 'spark-text'
  | 'mongodb-objectid';

/** The engines that {@link functionsSQL} has a script for. */
export type Dialect = 'postgres' | 'mysql' | 'duckdb' | 'spark';

export interface StorageInfo {
  name: Storage;
  /** The engine's name for people. */
  engine: string;
  /** The column's type, for people. */
  label: string;
  /** Whether it holds any text, so that `prefix` and `lowercase` apply. */
  isText: boolean;
  /** The first half of its name. */
  dialect: string;
  /** The column that is meant where none is named. */
  defaultColumn: string;
  /** Whether the engine reads a name without quotes as its lower case. */
  foldsNames: boolean;
}

/**
 * Every storage, for menus and help texts.
 * @example listStorages()[0].engine; // => 'PostgreSQL'
 */
export declare function listStorages(): StorageInfo[];

/** Every SQL function takes all of these, and ignores those that it has no use for. */
export interface SQLOptions {
  /** A value of the column, or an ID type. All that stands before its ID starts every value. It sets the default storage. */
  like?: string | Pick<IdType<string>, 'max'> | undefined;
  /** Says that the column holds ULIDs, although `like` passes for a UUIDv7. Otherwise only version 7 is dated. */
  as?: 'ulid' | undefined;
  storage?: Storage | undefined;
  /** One identifier, which is quoted as needed. `id` by default, or `_id` for MongoDB. */
  column?: string | undefined;
  /** The table or its alias, to put before the column. `public.orders` is two names. A list's names are taken whole. */
  table?: string | readonly string[] | undefined;
  /** Whether a text column holds lower case. */
  lowercase?: boolean | undefined;
  /** The prefix of the IDs in a text column. Without a separator, `_` follows it. */
  prefix?: string | undefined;
  /** For `columnSQL`: `false` gives a column that refers to such IDs. */
  primaryKey?: boolean | undefined;
  from?: Time | undefined;
  to?: Time | undefined;
  /** By default, that of `storage`. */
  dialect?: Dialect | undefined;
}

export interface ColumnOptions extends SQLOptions {
  storage: Storage;
}

export interface QueryOptions extends ColumnOptions {}

export interface RangeOptions extends QueryOptions {
  from: Time;
  to: Time;
}

/** With an example, the storage may be left out. */
export interface LikeOptions extends SQLOptions {
  like: NonNullable<SQLOptions['like']>;
}

/**
 * A predicate for `from <= time < to` that an index on the column can answer. For MongoDB, a filter for the shell,
 * widened to whole seconds.
 * @example rangeSQL({ from: 0, to: 1, storage: 'sqlite-text' }).slice(0, 12); // => "`id` >= '000"
 * @throws `ARG_INVALID` for a wrong option, or if `to` is before `from`. As `minULID` for a wrong time, and as
 * {@link inspect} for a wrong `like`.
 */
export declare function rangeSQL(options: RangeOptions | (LikeOptions & { from: Time; to: Time })): string;
/**
 * An expression for the time of a column's IDs, with nothing to install. It gives the engine's type for an instant (in
 * SQLite, ISO 8601 text), and `NULL` for a value that is not such an ID, as a version 4 UUID is not.
 * @example timeSQL({ storage: 'mysql-binary', table: 'o' }).includes('`o`.`id`'); // => true
 * @throws `ARG_INVALID` for a wrong option.
 */
export declare function timeSQL(options: QueryOptions | LikeOptions): string;
/**
 * The definition of the column that {@link rangeSQL} expects.
 * @example columnSQL({ storage: 'postgres-uuid' }); // => '"id" uuid PRIMARY KEY'
 * @throws `ARG_INVALID` for a wrong option, and for MongoDB.
 */
export declare function columnSQL(options: ColumnOptions | LikeOptions): string;
/**
 * A script that defines functions to make, date and convert ULIDs in the database. It can run twice.
 * @example functionsSQL({ dialect: 'postgres' }).includes('gen_ulid()'); // => true
 * @throws `ARG_INVALID` for another dialect.
 */
export declare function functionsSQL(
  options: (SQLOptions & { dialect: Dialect }) | ColumnOptions | LikeOptions,
): string;

export interface TimeOptions {
  /** Reads a time without an offset in the device's zone instead of UTC. */
  local?: boolean | undefined;
  /** Reads dates such as `14.10.2026` or `10/14/2026`, which are otherwise refused. */
  order?: 'day-first' | 'month-first' | undefined;
  /** The other end of a window, as typed. If it has a date, a bare time such as `14:05` is on that day, not today. */
  beside?: string | undefined;
}

/**
 * The Unix milliseconds of a time in any common spelling that can mean only one instant.
 * @example parseTime('12 Oct 2026 11:30 +0200'); // => 1791797400000
 * @throws `TIME_TEXT_INVALID` with a `fault`. `ENC_TIME_NEG` or `ENC_TIME_SIZE_EXCEED` where a ULID cannot hold it.
 */
export declare function parseTime(text: string, options?: TimeOptions): number;
/** As a callback of `map`. */
export declare function parseTime(text: string, index: number): number;
