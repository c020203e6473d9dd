// Importing defines the elements. Each attribute is also a property, which reads what the visitor sees now.

export interface ULIDGeneratorElement extends HTMLElement {
  count: number;
  lowercase: boolean;
}

export interface ULIDReaderElement extends HTMLElement {
  /** An ID, or a list with one on each line. */
  value: string;
}

export interface ULIDRangeElement extends HTMLElement {
  from: string;
  to: string;
  storage: string;
  column: string;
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
