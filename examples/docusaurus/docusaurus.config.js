export default {
  title: 'Orders API',
  url: 'https://example.com',
  baseUrl: '/docs/',
  trailingSlash: true,
  plugins: [['@docusaurus/plugin-content-docs', { routeBasePath: '/' }]],
  themes: ['@docusaurus/theme-classic'],
  themeConfig: { navbar: { title: 'Orders API' } },
  clientModules: ['./src/ulid.js'],
};
