site_name: Orders API
site_url: !ENV [SITE_URL, "https://example.com/docs/"]
theme:
  name: material
  font: false
  features: [navigation.instant, content.code.copy]
  palette:
    - scheme: default
      toggle: { icon: material/weather-night, name: Switch to dark theme }
    - scheme: slate
      toggle: { icon: material/weather-sunny, name: Switch to light theme }
markdown_extensions: [pymdownx.highlight, pymdownx.superfences]
extra_css: [widget.css]
extra_javascript: [widget.lite.js]
