// Wrong on purpose: ci/lint makes sure that clang-tidy reports a mistake in an included file.
int* const canary = 0;
