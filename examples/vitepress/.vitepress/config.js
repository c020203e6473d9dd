export default {
  title: 'Orders API',
  srcExclude: ['README.md'],
  base: '/docs/',
  themeConfig: { search: { provider: 'local' } },
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag.startsWith('ulid-') } } },
};
