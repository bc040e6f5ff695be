# The GitHub Actions workflows. See docs/reference/pytest.md.
ACTIONLINT := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/axbridge/actionlint/bin/actionlint

.PHONY: lint-workflows

lint: lint-workflows

lint-workflows:
	@scripts/setup-actionlint.sh
	@if [ -x "$(ACTIONLINT)" ]; then "$(ACTIONLINT)" .github/workflows/*.yml; fi
