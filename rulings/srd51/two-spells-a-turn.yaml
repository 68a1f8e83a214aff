format: 1
book: srd51
title: A turn can hold two leveled spells
why: A common house rule that lets a caster use both the action and the bonus action for any spells.
said:
  - (you|they|we|players|characters|pcs|everyone|anyone) can|may cast 2|multiple|more_than_1
    leveled|levelled|leveled_spell|levelled_spell|spell in|per|on|each (1|same|single|your) turn
  - (you|they|we|players|characters|pcs|everyone|anyone) can|may cast 2|multiple
    leveled|levelled|leveled_spell|levelled_spell|spell turn
  - 2|multiple leveled|levelled|leveled_spell|levelled_spell|spell (in|per|on) (1|same) turn is allowed|fine|ok|okay
  - (there_is) no bonus_action_spell|bonus_action_casting|bonus_action_spellcasting limit|restriction|rule
  - (we) ignore|drop|remove bonus_action_spell|bonus_action_casting|bonus_action_spellcasting limit|restriction|rule
  - (you|they|we|players|characters|pcs|everyone|anyone) can|may cast
    leveled|levelled|leveled_spell|levelled_spell|spell and|with|after bonus_action_spell (in|on) (1|same) (turn)
rulings:
  - id: two-spells-a-turn
    title: A turn can hold two leveled spells
    replaces: turn.spells
    examples:
      - ask: turn --do spell,bonus-spell
        expect: {allowed: true}
      - ask: turn --do spell,spell
        expect: {allowed: false}
