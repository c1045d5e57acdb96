# Thresholds by ISO 15924 script, and for languages that have no pack. A pack's own values override them.

# Thai and Lao end a sentence with a space, so a short line without punctuation is no sign of a menu.
Thai: {max_fragment_share: 0.85}
Laoo: {max_fragment_share: 0.85}
# Short vowels are not written, so a whole sentence fits a short line.
Arab: {max_fragment_share: 0.8}
Hebr: {max_fragment_share: 0.8}
# A letter is a syllable, so words are short and fewer of them say as much.
Hang: {min_word_length: 1.3, min_words: 35}
# Long, agglutinated words.
Taml: {max_word_length: 20, min_words: 35}
Mlym: {max_word_length: 22, min_words: 35}
Knda: {max_word_length: 20, min_words: 35}
Telu: {max_word_length: 20, min_words: 35}

# Close relatives share the identifier's confidence between them.
bos: &relatives {min_language_score: 0.3}
hrv: *relatives
acm: *relatives
acq: *relatives
aeb: *relatives
ajp: *relatives
apc: *relatives
ars: *relatives
ary: *relatives
arz: *relatives

# Unknown is an answer, not a doubtful label: a language that the model lacks is judged by its quality alone.
und: {min_language_score: 0}
