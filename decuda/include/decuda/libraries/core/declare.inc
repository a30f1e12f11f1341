// Declares the routines in the file DECUDA_ROUTINES, with the attribute DECUDA_NEEDS.

#define DECUDA_ROUTINE(Result, name, parameters, call) DECUDA_EXPORTED DECUDA_NEEDS Result name parameters;
#define DECUDA_QUERY DECUDA_ROUTINE
DECUDA_BEGIN_ROUTINES
#include DECUDA_ROUTINES
DECUDA_END_ROUTINES
#undef DECUDA_QUERY
#undef DECUDA_ROUTINE
#undef DECUDA_ROUTINES
#undef DECUDA_NEEDS
