tri_tests()
