# Fails unless each code block that PAGE marks with <!-- source: PATH --> is that file, exactly.
# Usage: cmake -DROOT=checkout -DPAGE=docs/page.md -P page_matches_source.cmake
file(READ ${ROOT}/${PAGE} page)
string(REGEX MATCHALL "<!-- source: [^ ]+ -->" marks "${page}")
if(NOT marks)
  message(FATAL_ERROR "${PAGE} marks no example with <!-- source: PATH -->")
endif()

foreach(mark IN LISTS marks)
  string(REGEX REPLACE "<!-- source: ([^ ]+) -->" "\\1" path "${mark}")
  file(READ ${ROOT}/${path} source)
  string(FIND "${page}" "${mark}\n```cpp\n${source}```\n" position)
  if(position EQUAL -1)
    message(FATAL_ERROR "The example in ${PAGE} differs from ${path}. Copy the file into the page.")
  endif()
endforeach()
