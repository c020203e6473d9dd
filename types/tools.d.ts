import type { Time, ULID, UUID } from './index.js';

export * from './index.js';

export interface Inspection {
  /** `bytes` is any 128 bits that are no RFC 9562 UUID: often a stored ULID. */
  kind: 'ulid' | 'uuid' | 'bytes' | 'ksuid' | 'objectid';
  /** Unix milliseconds, or `null` where the ID holds no time. */
  time: number | null;
  iso: string | null;
  hex: string;
  base64: string;
  /** Sentences on what else the ID could be, or why it has no time. */
  notes: string[];
  /** For the 128-bit kinds. */
  ulid?: ULID;
  /** For the 128-bit kinds. */
  uuid?: UUID;
  /** For UUIDs. Nil has 0 and max has 15. */
  version?: number;
  /** What stood before a ULID and `_`. */
  prefix?: string;
}

/** Says what an ID is. Takes white space, quotes, a comma, braces, and `0x` or `\x` before hex. */
export declare function inspect(text: string): Inspection;

export type OtherKind = 'uuid1' | 'uuid4' | 'uuid7' | 'guid' | 'nanoid' | 'ksuid' | 'objectid';
/** Up to 1,000,000 IDs of another kind; one by default. */
export declare function generateAs(kind: OtherKind, count?: number): string[];

export interface Hit {
  /** As written. */
  id: ULID;
  time: number;
  /** From 1. */
  line: number;
}

export interface Scanner {
  /** The hits so far unreported. An ID at the very end waits for what follows it. */
  push(chunk: string | Uint8Array): Hit[];
  /** The last hit, if any. A later `push` begins a new input. */
  end(): Hit[];
}

/** The ULIDs that stand as whole words in a string or in UTF-8 bytes. */
export declare function scan(input: string | Uint8Array): Hit[];
/** {@link scan} for a stream. The hits are the same however the input is cut. */
export declare function createScanner(): Scanner;
/** A file's bytes as UTF-8: converts UTF-16, and refuses UTF-32 and archives by name. */
export declare function toUTF8(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<Uint8Array, void>;

/** An ID, or a hit whose line the report's examples then carry. */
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
  /** The least time, or `null` for no IDs. */
  first: number | null;
  /** The greatest time, or `null` for no IDs. */
  last: number | null;
  /** Repeats, ignoring case. */
  duplicates: number;
  /** IDs less than the one before, by value. */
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

/** Reports on up to 20,000,000 ULIDs, in the order given. */
export declare function audit(ids: Iterable<Audited>): AuditReport;
/** {@link audit} for a stream. */
export declare function createAuditor(): Auditor;

export interface Remark {
  headline: string;
  /** What it means, and when it is innocent. May be empty. */
  explanation: string;
  examples: string[];
}

/** A report in plain words. `where` names a place; by default, by its line or position. */
export declare function describeAudit(report: AuditReport, where?: (place: Place) => string): Remark[];

export type Storage = 'postgres-text' | 'postgres-uuid' | 'mysql-text' | 'mysql-binary' | 'sqlite-text';

export interface ColumnOptions {
  storage: Storage;
  /** One identifier, which is quoted. `id` by default. */
  column?: string | undefined;
  /** Whether a text column holds lower case. */
  lowercase?: boolean | undefined;
}

export interface RangeOptions extends ColumnOptions {
  from: Time;
  to: Time;
}

/** A predicate for `from <= time < to` that an index on the column can answer. */
export declare function rangeSQL(options: RangeOptions): string;
/** The definition of the column that {@link rangeSQL} expects. */
export declare function columnSQL(options: ColumnOptions): string;
/** The milliseconds of an ISO 8601 date or date-time (UTC by default), or of Unix milliseconds. */
export declare function parseTime(text: string): number;
