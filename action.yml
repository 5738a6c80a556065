name: ccpelint
description: Checks CCPE invocation evidence, annotates each finding and writes a job summary.
inputs:
  paths:
    description: Files, folders or globs to lint, one to a line.
    default: .
  since:
    description: Report only the runs affected since the merge base with this ref. It needs the full history.
    default: ''
  ccpe-root:
    description: A checkout of the CCPE root.
    default: ''
  sarif-file:
    description: Also write SARIF to this file.
    default: ''
  max-warnings:
    description: Fail if there are more warnings than this.
    default: ''
runs:
  using: composite
  steps:
    - name: Build ccpelint
      shell: bash
      working-directory: ${{ github.action_path }}
      run: node scripts/prepare.mjs
    - name: Lint
      shell: bash
      # Inputs arrive as variables, so that none is ever read as shell code.
      env:
        PATHS: ${{ inputs.paths }}
        SINCE: ${{ inputs.since }}
        ROOT: ${{ inputs.ccpe-root }}
        SARIF: ${{ inputs.sarif-file }}
        MAX_WARNINGS: ${{ inputs.max-warnings }}
      run: |
        args=(--format github --format "markdown=$GITHUB_STEP_SUMMARY")
        if [ -n "$SINCE" ]; then args+=("--since=$SINCE"); fi
        if [ -n "$ROOT" ]; then args+=("--ccpe-root=$ROOT"); fi
        if [ -n "$SARIF" ]; then args+=(--format "sarif=$SARIF"); fi
        if [ -n "$MAX_WARNINGS" ]; then args+=("--max-warnings=$MAX_WARNINGS"); fi
        args+=(--)
        while IFS= read -r path; do
          if [ -n "$path" ]; then args+=("$path"); fi
        done <<< "$PATHS"
        node "$GITHUB_ACTION_PATH/dist/ccpelint.cjs" "${args[@]}"
