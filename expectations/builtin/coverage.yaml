# What a release must hold, and in what proportions.
name: coverage
gates:
  - must: The release is not empty
    table: totals
    type: expect_column_values_to_be_between
    kwargs: {column: rows, min_value: 1}
    remedy: The column `reason` of `decisions` says why each item was dropped.
  - must: Every requested language is present
    table: requested
    type: expect_column_values_to_be_between
    kwargs: {column: rows, min_value: 1}
    remedy: Add input in that language, or take it out of --languages.
  - must: No language passes its share of the documents
    table: languages
    type: expect_column_values_to_be_between
    kwargs: {column: share, max_value: {$PARAMETER: max_share}}
    remedy: No sample of these languages meets the cap. Raise release.max_share, or add languages.
