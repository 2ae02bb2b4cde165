# Publishes the offline app on GitHub Pages. docs/app.md has the recipe.
name: Publish the app

on:
  workflow_dispatch:
    inputs:
      lexicon:
        description: A word list or lexicon in this repository. Leave it empty for English.
        required: false

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install Kiitos, and WordNet for the meanings
        run: |
          sudo apt-get update
          sudo apt-get install -y wordnet-base
          pip install .
      - name: Write the app
        run: kiitos app "$RUNNER_TEMP/site"
        env:
          KIITOS_LEXICON: ${{ inputs.lexicon }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
