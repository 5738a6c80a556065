- id: ccpelint
  name: ccpelint
  description: Checks the CCPE runs that a commit affects, as they are staged; outside a commit, every run.
  entry: ccpelint --staged
  language: node
  # pre-commit never passes deleted files, and splits long lists over several calls.
  always_run: true
  pass_filenames: false
  stages: [pre-commit, pre-merge-commit]
  minimum_pre_commit_version: 3.2.0
