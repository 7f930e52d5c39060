# Runs poolcheck on every pipeline, and a long search on four machines in scheduled ones.
# Include it from .gitlab-ci.yml and set SUITE.

.poolcheck:
  image: debian:12
  variables:
    # A script or program that has poolcheck's verbs. ci/poolcheck installs and builds what it needs.
    SUITE: ci/poolcheck
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"

.poolcheck-reports:
  artifacts:
    when: always
    paths: [out]
    reports:
      junit: out/junit.xml

poolcheck:
  extends: [.poolcheck, .poolcheck-reports]
  rules:
    - if: $CI_PIPELINE_SOURCE != "schedule"
  script:
    - $SUITE run --seed 1 --junit out/junit.xml --html out/report.html

# Findings fail the merge job, which reports each once.
poolcheck-shard:
  extends: .poolcheck
  parallel: 4
  script:
    - >-
      $SUITE run --seed "$CI_PIPELINE_ID" --time 30m --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL"
      --json "shard-$CI_NODE_INDEX.json" || test $? -eq 1
  artifacts:
    paths: [shard-*.json]

poolcheck-merge:
  extends: [.poolcheck, .poolcheck-reports]
  needs: [poolcheck-shard]
  script:
    - $SUITE merge shard-*.json --junit out/junit.xml --html out/report.html
