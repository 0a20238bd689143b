if(TRI_WINDOW)
    tri_tests(tri_play)
endif()
