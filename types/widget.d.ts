// Importing defines the elements. Each attribute is also a property, which reads what the visitor sees now.
// The light script has the generator, the reader, the sample and the examples.

export interface ULIDSampleElement extends HTMLElement {
  /** The ID, as it is shown. */
  readonly value: string;
  /** The attribute `id-prefix`. */
  idPrefix: string;
  lowercase: boolean;
  /** Samples of one name show the same ID. */
  name: string;
}

export interface ULIDGeneratorElement extends HTMLElement {
  /** The IDs that it made last, with their prefix and case. It fires `input` when they change. */
  readonly ids: string[];
  count: number;
  /** The attribute `id-prefix`. */
  idPrefix: string;
  lowercase: boolean;
}

export interface ULIDReaderElement extends HTMLElement {
  /** An ID, a list, or any text with IDs in it. */
  value: string;
  /** The reading that dates the IDs, such as `discord`. */
  as: string;
  /** The attribute `id-prefix`. With it, no other ID is accepted. */
  idPrefix: string;
}

export interface ULIDRangeElement extends HTMLElement {
  from: string;
  to: string;
  /** Whether times without an offset are in the visitor's zone. */
  local: boolean;
  /** An ID as the column holds it. */
  like: string;
  storage: string;
  column: string;
  /** The attribute `id-prefix`. */
  idPrefix: string;
  lowercase: boolean;
  /** The attribute `stored-ulids`: the column holds ULIDs, although the example passes for a UUIDv7. */
  storedUlids: boolean;
}

export interface ULIDScannerElement extends HTMLElement {
  /** A log. */
  value: string;
}

declare global {
  interface HTMLElementTagNameMap {
    'ulid-examples': HTMLElement;
    'ulid-sample': ULIDSampleElement;
    'ulid-generator': ULIDGeneratorElement;
    'ulid-reader': ULIDReaderElement;
    'ulid-range': ULIDRangeElement;
    'ulid-scanner': ULIDScannerElement;
  }
}

/** The props of one of the elements in JSX. `Common` is what the framework allows on any element. */
export type ULIDElementProps<Element extends HTMLElement, Common = unknown> = Omit<
  Retargeted<Common, Element>,
  'ref' | keyof OwnProps<Element>
> &
  OwnProps<Element> & {
    ref?: { current: Element | null } | ((element: Element | null) => void) | null | undefined;
  };

/** What is not an attribute. A server would write `idPrefix` as it stands, where the element does not look. */
type NotProps<Element> =
  keyof HTMLElement | 'idPrefix' | 'storedUlids' | 'ids' | (Element extends ULIDSampleElement ? 'value' : never);

type OwnProps<Element> = {
  [Name in Exclude<keyof Element, NotProps<Element>>]?: Element[Name] | string | undefined;
} & (Element extends { idPrefix: string } ? { 'id-prefix'?: string | undefined } : unknown) &
  (Element extends ULIDRangeElement ? { 'stored-ulids'?: boolean | string | undefined } : unknown);

/** The same props, with this element as the `currentTarget` of their events. */
type Retargeted<Props, Element> = {
  [Name in keyof Props]: NonNullable<Props[Name]> extends (event: infer Event) => void
    ? ((event: Event & { currentTarget: Element }) => void) | undefined
    : Props[Name];
};

/** The props of a `span`, found in a way that also compiles where React is not installed. */
type SpanProps<Elements> = Elements extends { span: infer Props } ? Props : unknown;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'ulid-examples': ULIDElementProps<HTMLElement, SpanProps<IntrinsicElements>>;
      'ulid-sample': ULIDElementProps<ULIDSampleElement, SpanProps<IntrinsicElements>>;
      'ulid-generator': ULIDElementProps<ULIDGeneratorElement, SpanProps<IntrinsicElements>>;
      'ulid-reader': ULIDElementProps<ULIDReaderElement, SpanProps<IntrinsicElements>>;
      'ulid-range': ULIDElementProps<ULIDRangeElement, SpanProps<IntrinsicElements>>;
      'ulid-scanner': ULIDElementProps<ULIDScannerElement, SpanProps<IntrinsicElements>>;
    }
  }
}
