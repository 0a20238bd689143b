tri_tests(tri_live)
# It makes thousands of boards, and glibc would give each one's pages back to the system.
set_tests_properties(live_drops PROPERTIES ENVIRONMENT MALLOC_TRIM_THRESHOLD_=100000000)
