file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
poolcheck_add_part(poolcheck_model SOURCES ${sources} INCLUDES include)

file(GLOB tests CONFIGURE_DEPENDS tests/*.cpp)
poolcheck_add_tests(model_tests SOURCES ${tests} LINK poolcheck_model)
