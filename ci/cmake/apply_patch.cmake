# cmake -DFROM=dir -DTO=dir -DFILES=a,b -DPATCH=file -DTOOL=patch -P apply_patch.cmake
# Copies the files and patches the copies. A patch that does not apply exactly leaves no copy behind.

string(REPLACE "," ";" files "${FILES}")
foreach(file IN LISTS files)
  get_filename_component(folder "${TO}/${file}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  file(COPY_FILE "${FROM}/${file}" "${TO}/${file}")
endforeach()

execute_process(COMMAND "${TOOL}" -p1 --fuzz=0 --force --no-backup-if-mismatch --reject-file=- "--input=${PATCH}"
                WORKING_DIRECTORY "${TO}" RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
if(NOT status EQUAL 0)
  list(TRANSFORM files PREPEND "${TO}/")
  file(REMOVE ${files})
  if(NOT TOOL)
    message(FATAL_ERROR "Planted faults need the program 'patch'.")
  endif()
  message(FATAL_ERROR "${PATCH} no longer applies. Make the same mistake in the present code, and save it with "
                      "'git diff'.\n${output}")
endif()
