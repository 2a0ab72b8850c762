name: Sheetpress check
description: Checks game content, and marks each mistake on its line of the pull request.

inputs:
  path:
    description: The file or folder to check.
    default: content
  strict:
    description: Set to "true" to fail on warnings too.
    default: "false"
  system:
    description: The game of files that name none.
    default: ""

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false
    - name: Install Sheetpress
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/sheetpress"
        if [ "$RUNNER_OS" = Windows ]; then programs=Scripts; else programs=bin; fi
        "$RUNNER_TEMP/sheetpress/$programs/python" -m pip install --quiet "$GITHUB_ACTION_PATH"
    - name: Check
      shell: bash
      env:
        CONTENT: ${{ inputs.path }}
        STRICT: ${{ inputs.strict }}
        GAME: ${{ inputs.system }}
      run: |
        options=(--format github)
        if [ "$STRICT" = true ]; then options+=(--strict); fi
        if [ -n "$GAME" ]; then options+=(--system "$GAME"); fi
        if [ "$RUNNER_OS" = Windows ]; then programs=Scripts; else programs=bin; fi
        "$RUNNER_TEMP/sheetpress/$programs/sheetpress" check "${options[@]}" -- "$CONTENT"
