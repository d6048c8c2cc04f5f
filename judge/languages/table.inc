// One line for each language, named as its folder is. The first is the language of a problem's
// rules, and of the solution that is judged when none is named.
LANGUAGE(cpp)
LANGUAGE(c)
LANGUAGE(javascript)
LANGUAGE(java)
LANGUAGE(kotlin)
LANGUAGE(python)
LANGUAGE(swift)
