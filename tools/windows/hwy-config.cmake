# Highway 1.0.3 installs no CMake package of its own.
if(NOT TARGET hwy::hwy)
    add_library(hwy::hwy STATIC IMPORTED)
    set_target_properties(hwy::hwy PROPERTIES IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/lib/libhwy.a
        INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_CURRENT_LIST_DIR}/include)
endif()
