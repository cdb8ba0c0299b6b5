add_test(NAME packaging_install
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_install.sh $<TARGET_FILE:sandtable>
                 ${PROJECT_SOURCE_DIR})
