/* The start of a C or C++ program that makes one call. The build defines the names in capitals. */

/* The learner's own `main` gets another name, and the call sees all that their file declares. */
#define main socraticMain
#include SOCRATIC_FILE
#undef main

SOCRATIC_ARRAYS

/* The recorder stops here to read `socraticResult`. */
void socraticCallEnded(int hasValue) { (void)hasValue; }

#ifdef __cplusplus
#include <type_traits>

template <class Call> void socraticRun(Call call) {
  if constexpr (std::is_void_v<decltype(call())>) {
    call();
    socraticCallEnded(0);
  } else {
    auto socraticResult = call();
    socraticCallEnded(1);
  }
}

int main() { socraticRun([] { return SOCRATIC_CALL; }); }
#else
#define SOCRATIC_IS_VOID __builtin_types_compatible_p(__typeof__(SOCRATIC_CALL), void)

int main(void) {
  __auto_type socraticResult =
      __builtin_choose_expr(SOCRATIC_IS_VOID, ((SOCRATIC_CALL), 0), (SOCRATIC_CALL));
  socraticCallEnded(!SOCRATIC_IS_VOID);
  return 0;
}
#endif
