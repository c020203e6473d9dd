// Importing defines the elements. Each attribute is also a property, which reads what the visitor sees now.

export interface ULIDGeneratorElement extends HTMLElement {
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
}

export interface ULIDRangeElement extends HTMLElement {
  from: string;
  to: string;
  storage: string;
  column: string;
  /** The attribute `id-prefix`. */
  idPrefix: string;
  lowercase: boolean;
}

export interface ULIDScannerElement extends HTMLElement {
  /** A log. */
  value: string;
}

declare global {
  interface HTMLElementTagNameMap {
    'ulid-generator': ULIDGeneratorElement;
    'ulid-reader': ULIDReaderElement;
    'ulid-range': ULIDRangeElement;
    'ulid-scanner': ULIDScannerElement;
  }
}

/** The props of one of the elements in JSX. `Common` is what the framework allows on any element. */
export type ULIDElementProps<Element extends HTMLElement, Common = unknown> = Omit<
  Common,
  'ref' | keyof OwnProps<Element>
> &
  OwnProps<Element> & {
    ref?: { current: Element | null } | ((element: Element | null) => void) | null | undefined;
  };

type OwnProps<Element> = {
  [Name in Exclude<keyof Element, keyof HTMLElement>]?: Element[Name] | string | undefined;
} & (Element extends { idPrefix: string } ? { 'id-prefix'?: string | undefined } : unknown);

/** The props of a `div`, found in a way that also compiles where React is not installed. */
type DivProps<Elements> = Elements extends { div: infer Props } ? Props : unknown;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'ulid-generator': ULIDElementProps<ULIDGeneratorElement, DivProps<IntrinsicElements>>;
      'ulid-reader': ULIDElementProps<ULIDReaderElement, DivProps<IntrinsicElements>>;
      'ulid-range': ULIDElementProps<ULIDRangeElement, DivProps<IntrinsicElements>>;
      'ulid-scanner': ULIDElementProps<ULIDScannerElement, DivProps<IntrinsicElements>>;
    }
  }
}
