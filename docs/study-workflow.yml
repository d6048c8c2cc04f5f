# Save this as .github/workflows/judge.yml in a repository of solutions, and set the repository
# variable JUDGE_REPOSITORY to the OWNER/NAME of a copy of the judge.
name: Judge

on: [push, pull_request]

permissions:
  contents: read

jobs:
  judge:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/checkout@v6
        with:
          repository: ${{ vars.JUDGE_REPOSITORY }}
          # The judge passes over hidden folders.
          path: .judge
      - uses: actions/cache@v5
        with:
          path: ~/.cache/judge
          key: judge-${{ github.sha }}
          restore-keys: judge-
      - name: Judge every solution
        # Exit code 3 says that nothing failed, though not everything was checked.
        run: .judge/scripts/judge compare . --verify --html report.html || [ $? = 3 ]
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: report
          path: report.html
