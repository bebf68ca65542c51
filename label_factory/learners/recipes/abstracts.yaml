# After Chen and Shih 2021: categories or grades of abstracts, by a vote of three small models.
# The word vectors are this project's own unless `words.file` names a GloVe file.
model: ensemble
validation_share: 0.2
test_share: 0.2

text: {lowercase: true, stem: english}
words: {dimensions: 250}
bow: {term_weights: idf}
cnn: {filters: 128, width: 5, dropout: [0.3, 0.5]}
gru: {layers: 2}
ensemble: {members: [bow, cnn, gru], voting: equal}
