import 'ulid-wasm/widget.css';
import Theme from 'vitepress/theme-without-fonts';
import { h, onMounted } from 'vue';

export default {
  extends: Theme,
  Layout: {
    setup() {
      // After hydration, so that Vue finds the text that the server wrote.
      onMounted(() => import('ulid-wasm/widget/lite'));
      return () => h(Theme.Layout);
    },
  },
};
