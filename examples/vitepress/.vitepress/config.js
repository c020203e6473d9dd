export default {
  title: 'Orders API',
  base: '/docs/',
  themeConfig: { search: { provider: 'local' } },
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('ulid-') } } },
};
