format: 1
book: srd51
title: Intimidation may use Strength
why: A common house rule that gives the choice to the player, so that a hulking warrior can be frightening.
said:
  - intimidation|intimidation_check|intimidate|intimidation_roll can|may use|is_made_with|is_rolled_with
    strength|str|strength_modifier (instead_of_charisma|or_charisma|instead|instead_of_cha|too)
  - (you|they|we|players|characters|pcs|everyone|anyone) can|may use|roll|add (your|their)
    strength|str|strength_modifier (instead_of_charisma|or_charisma|instead_of_cha) for|on|to
    intimidation|intimidation_check|intimidate|intimidation_roll (instead_of_charisma|instead)
  - (you|they|we|players|characters|pcs|everyone|anyone) can|may (roll|make)
    intimidation|intimidation_check|intimidate|intimidation_roll with|using (your|their) strength|str|strength_modifier
    (instead_of_charisma|or_charisma|instead)
  - intimidation|intimidation_check|intimidate|intimidation_roll use strength|str|strength_modifier or charisma|cha
  - strength|str|strength_modifier (based) intimidation|intimidation_check|intimidate|intimidation_roll is
    allowed|fine|ok|okay
rulings:
  - id: strength-intimidation
    title: Intimidation may use Strength
    facts:
      intimidation:
        says: an Intimidation check
        help: The check is made to frighten someone into something
    given: an Intimidation check
    then: "the verdict says: the character may use Strength in place of Charisma, and keeps any Intimidation proficiency"
    questions: skill
    examples:
      - ask: skill --intimidation
        expect: {verdict: may use Strength in place of Charisma}
