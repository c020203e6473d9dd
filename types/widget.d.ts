// Importing defines the elements. Their settings are attributes, which may change at any time.

declare global {
  interface HTMLElementTagNameMap {
    /** Attributes: `count`, `lowercase`. */
    'ulid-generator': HTMLElement;
    /** Attribute: `value`, an ID. */
    'ulid-reader': HTMLElement;
    /** Attributes: `from`, `to`, `storage`, `column`, `lowercase`. */
    'ulid-range': HTMLElement;
    /** Attribute: `value`, a log. */
    'ulid-scanner': HTMLElement;
  }
}

export {};
