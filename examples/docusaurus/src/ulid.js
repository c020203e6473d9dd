import 'ulid-wasm/widget.css';

// This runs after hydration, so React finds the text that the server wrote.
export function onRouteDidUpdate() {
  import('ulid-wasm/widget/lite');
}
