/* How a table's game comes out. Whoever forfeits ranks below all who stay. */
#pragma once

#include "play/play.h"

bool play_is_over(const Play *play);

/* The outcome if the game ends now. Of those who stay, `first` rank ahead, and the rest by the
 * rules if those have ended the game, or else by score. */
Outcome find_outcome(const Play *play, Ending ending, Set first);

/* As it stands: until the game is over, with no ranks. */
Outcome play_outcome(const Play *play);

/* Whether it is over, and changes ratings. Nobody loses any in a game that they never came to. */
bool play_counts_for_rating(const Play *play);
