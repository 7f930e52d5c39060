file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
poolcheck_add_part(poolcheck_model SOURCES ${sources} INCLUDES include)
