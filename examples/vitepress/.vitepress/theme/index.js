import 'ulid-wasm/widget';

export { default } from 'vitepress/theme-without-fonts';
