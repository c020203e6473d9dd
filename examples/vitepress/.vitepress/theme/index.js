import 'ulid-wasm/widget/lite';

export { default } from 'vitepress/theme-without-fonts';
