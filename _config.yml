title: Casino Tutor
author: The Casino Tutor authors
exclude_patterns:
  [_build, ".venv*", .git, node_modules, ".*_cache", .hypothesis, casino_tutor, tests, benchmarks, docs,
   README.md, "**/.ipynb_checkpoints"]
execute:
  execute_notebooks: "off" # the outputs are stored, and nbval proves them
parse:
  myst_enable_extensions: [colon_fence]
sphinx:
  extra_extensions: [casino_tutor.site.extension]
  config:
    include_patterns: ["book/**"]
    myst_heading_anchors: 2
    html_theme: casino
    html_theme_options: {}
    html_copy_source: false
    html_use_index: false
    nb_mime_priority_overrides:
      - [html, application/vnd.jupyter.widget-view+json, null]
      - [html, application/vnd.casino-tutor.board.v1+json, 1]
      - [html, application/vnd.casino-tutor.figure.v1+json, 1]
    nb_ipywidgets_js: {}
