// A program that is nothing but a worker, for the scenarios that are linked with it.
#include "search/subject.h"

int main() {
    return poolcheck::serve_linked_scenarios();
}
