# Source in UTF-16, in Latin-1 and with Windows habits. It ends in .in so that no formatter tidies it.
set(folder "${CMAKE_CURRENT_BINARY_DIR}/saved forms")
foreach(file "Narrow.cpp" "Narrow.h" "Sub Folder/Wide.h")
  configure_file("${CMAKE_CURRENT_LIST_DIR}/saved forms/${file}.in" "${folder}/${file}" COPYONLY)
endforeach()
poolcheck_add_game_module(poolcheck_saved_forms DIRS "${folder}" STUB_MISSING EXCLUDE_FROM_ALL)
