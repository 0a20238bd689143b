tri_tests(tool_match tool_rave tool_train)
