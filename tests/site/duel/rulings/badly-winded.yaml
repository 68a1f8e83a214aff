format: 1
book: duel
title: Being winded is worse
why: A gasping fencer can barely parry. <img src=x onerror=window.spoiled=1>
reading_of: winded
rulings:
  - id: badly-winded
    replaces: winded
    then: [Guard -3]
