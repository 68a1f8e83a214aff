Feature: Invocations and Metamagic
  Source: Classes

  @things:feats
  Scenario: Agonizing Blast
    Source: Classes > Warlock
    Matters in: damage-roll

    Each hit with your Eldritch Blast deals extra damage equal to your Charisma modifier.

    - Kind: invocation.
    - Needs: the Eldritch Blast cantrip.
    - Takes: always on.
    - Bonus: your Charisma modifier.

  @things:feats
  Scenario: Armor of Shadows
    Source: Classes > Warlock
    Matters in: cast, armor-class

    As often as you like, you can cast Mage Armor on yourself with no spell slot and no material components. It takes an
    action.

    - Kind: invocation.
    - Takes: action.

  @things:feats
  Scenario: Ascendant Step
    Source: Classes > Warlock
    Matters in: cast, move, fall, concentration

    As often as you like, you can cast Levitate on yourself with no spell slot and no material components. It takes an
    action and needs concentration.

    - Kind: invocation.
    - Needs: Warlock 9.
    - Takes: action.
    - Concentration: yes.

  @things:feats
  Scenario: Beast Speech
    Source: Classes > Warlock
    Matters in: cast

    As often as you like, you can cast Speak with Animals with no spell slot. It takes an action.

    - Kind: invocation.
    - Takes: action.

  @things:feats
  Scenario: Beguiling Influence
    Source: Classes > Warlock
    Matters in: skill

    You are proficient in Deception and Persuasion.

    - Kind: invocation.
    - Takes: always on.

  @things:feats
  Scenario: Bewitching Whispers
    Source: Classes > Warlock
    Matters in: cast, concentration

    Once per long rest, you can cast Compulsion, and it still spends a warlock spell slot. It takes an action and needs
    concentration.

    - Kind: invocation.
    - Needs: Warlock 7.
    - Takes: action.
    - Uses: once per long rest.
    - Cost: one warlock spell slot.
    - Concentration: yes.

  @things:feats
  Scenario: Book of Ancient Secrets
    Source: Classes > Warlock
    Matters in: cast

    Your Book of Shadows gains two level 1 ritual spells from any classes' lists. You cast them only as rituals, holding
    the book, unless you also know them another way. Warlock spells that you know with the ritual tag can be cast as
    rituals too. You can copy in rituals that you find, up to a spell level of half your warlock level rounded up, for 2
    hours and 50 gp per spell level.

    - Kind: invocation.
    - Needs: Pact of the Tome.
    - Takes: always on.

  @things:feats
  Scenario: Careful Spell
    Source: Classes > Sorcerer
    Matters in: save, cast, damage

    For 1 sorcery point as you cast a spell that makes others save, pick as many of them as your Charisma modifier, at
    least one. They pass their saves against it automatically. They still take whatever damage the spell deals on a
    successful save.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.

  @things:feats
  Scenario: Chains of Carceri
    Source: Classes > Warlock
    Matters in: cast, concentration

    You can cast Hold Monster with no spell slot and no material components, but only on a celestial, a fiend, or an
    elemental. It takes an action and needs concentration. You can't use this on one creature twice without a long rest
    in between.

    - Kind: invocation.
    - Needs: Warlock 15, Pact of the Chain.
    - Takes: action.
    - Uses: once per long rest on each creature.
    - Concentration: yes.

  @things:feats
  Scenario: Devil's Sight
    Source: Classes > Warlock
    Matters in: attack, spot, hide

    Out to 120 feet, darkness doesn't hinder your sight at all, even if it is magical. The invocation says nothing about
    dim light.

    - Kind: invocation.
    - Takes: always on.
    - Range: 120 feet.

  @things:feats
  Scenario: Distant Spell
    Source: Classes > Sorcerer
    Matters in: cast

    For 1 sorcery point as you cast, a spell whose range is 5 feet or more reaches twice as far. A touch spell reaches
    30 feet instead.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.
    - Range: doubled, or 30 feet for a touch spell.

  @things:feats
  Scenario: Dreadful Word
    Source: Classes > Warlock
    Matters in: cast, concentration

    Once per long rest, you can cast Confusion, and it still spends a warlock spell slot. It takes an action and needs
    concentration.

    - Kind: invocation.
    - Needs: Warlock 7.
    - Takes: action.
    - Uses: once per long rest.
    - Cost: one warlock spell slot.
    - Concentration: yes.

  @things:feats
  Scenario: Eldritch Sight
    Source: Classes > Warlock
    Matters in: cast, concentration

    As often as you like, you can cast Detect Magic with no spell slot. It takes an action and needs concentration.

    - Kind: invocation.
    - Takes: action.
    - Concentration: yes.

  @things:feats
  Scenario: Eldritch Spear
    Source: Classes > Warlock
    Matters in: attack, cast

    Your Eldritch Blast reaches 300 feet.

    - Kind: invocation.
    - Needs: the Eldritch Blast cantrip.
    - Takes: always on.
    - Range: 300 feet.

  @things:feats
  Scenario: Empowered Spell
    Source: Classes > Sorcerer
    Matters in: damage-roll, cast

    For 1 sorcery point as you roll a spell's damage, you reroll as many of its dice as your Charisma modifier or fewer.
    You can always reroll at least one. The new rolls stand. It works even on a spell that already has another Metamagic
    option.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.

  @things:feats
  Scenario: Extended Spell
    Source: Classes > Sorcerer
    Matters in: cast

    For 1 sorcery point as you cast, a spell that lasts at least 1 minute lasts twice as long, up to 24 hours.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.
    - Duration: doubled, up to 24 hours.

  @things:feats
  Scenario: Eyes of the Rune Keeper
    Source: Classes > Warlock
    Matters in: nothing

    No writing is unreadable to you.

    - Kind: invocation.
    - Takes: always on.

  @things:feats
  Scenario: Fiendish Vigor
    Source: Classes > Warlock
    Matters in: cast, heal

    As often as you like, you can cast False Life on yourself with no spell slot and no material components. It takes an
    action. It is cast at level 1, for 1d4 + 4 temporary hit points that last 1 hour.

    - Kind: invocation.
    - Takes: action.
    - Temporary hit points: 1d4 + 4.
    - Duration: 1 hour.

  @things:feats
  Scenario: Gaze of Two Minds
    Source: Classes > Warlock
    Matters in: spot

    As an action, you touch a willing humanoid and use its senses, special ones included, until your next turn ends. An
    action on each later turn keeps this going for another turn, while you are both on one plane. Meanwhile you are
    blinded and deafened to what is around your own body.

    - Kind: invocation.
    - Takes: action.
    - Range: touch.
    - Duration: until your next turn ends, unless you keep it going.

  @things:feats
  Scenario: Heightened Spell
    Source: Classes > Sorcerer
    Also called: heighten spell
    Matters in: save, cast

    For 3 sorcery points as you cast a spell that is resisted with a save, one of its targets has Disadvantage on its
    first save against it. Later saves are not affected.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 3 sorcery points.

  @things:feats
  Scenario: Lifedrinker
    Source: Classes > Warlock
    Matters in: damage-roll

    Every hit on a creature with your pact weapon adds your Charisma modifier in necrotic damage, at least 1. It doesn't
    heal you.

    - Kind: invocation.
    - Needs: Warlock 12, Pact of the Blade.
    - Takes: always on.
    - Damage: your Charisma modifier, at least 1.
    - Damage type: necrotic.

  @things:feats
  Scenario: Mask of Many Faces
    Source: Classes > Warlock
    Matters in: cast

    As often as you like, you can cast Disguise Self with no spell slot. It takes an action.

    - Kind: invocation.
    - Takes: action.

  @things:feats
  Scenario: Master of Myriad Forms
    Source: Classes > Warlock
    Matters in: cast, concentration

    As often as you like, you can cast Alter Self with no spell slot. It takes an action and needs concentration.

    - Kind: invocation.
    - Needs: Warlock 15.
    - Takes: action.
    - Concentration: yes.

  @things:feats
  Scenario: Minions of Chaos
    Source: Classes > Warlock
    Matters in: cast, concentration

    Once per long rest, you can cast Conjure Elemental, and it still spends a warlock spell slot. It takes 1 minute and
    needs concentration.

    - Kind: invocation.
    - Needs: Warlock 9.
    - Takes: 1 minute.
    - Uses: once per long rest.
    - Cost: one warlock spell slot.
    - Concentration: yes.

  @things:feats
  Scenario: Mire the Mind
    Source: Classes > Warlock
    Matters in: cast, concentration

    Once per long rest, you can cast Slow, and it still spends a warlock spell slot. It takes an action and needs
    concentration.

    - Kind: invocation.
    - Needs: Warlock 5.
    - Takes: action.
    - Uses: once per long rest.
    - Cost: one warlock spell slot.
    - Concentration: yes.

  @things:feats
  Scenario: Misty Visions
    Source: Classes > Warlock
    Matters in: cast, concentration

    As often as you like, you can cast Silent Image with no spell slot and no material components. It takes an action
    and needs concentration.

    - Kind: invocation.
    - Takes: action.
    - Concentration: yes.

  @things:feats
  Scenario: One with Shadows
    Source: Classes > Warlock
    Matters in: hide, spot, attack

    While in dim light or darkness, you can turn invisible as an action. It ends as soon as you move, or use an action
    or a reaction.

    - Kind: invocation.
    - Needs: Warlock 5.
    - Takes: action.
    - Duration: until your next move, action, or reaction.

  @things:feats
  Scenario: Otherworldly Leap
    Source: Classes > Warlock
    Matters in: cast, jump

    As often as you like, you can cast Jump on yourself with no spell slot and no material components. It takes an
    action.

    - Kind: invocation.
    - Needs: Warlock 9.
    - Takes: action.

  @things:feats
  Scenario: Quickened Spell
    Source: Classes > Sorcerer
    Also called: quicken spell
    Matters in: cast, turn

    For 2 sorcery points, a spell that takes one action to cast takes a bonus action this time. The rule for bonus
    action spells then applies: any other spell you cast that turn must be a cantrip that takes one action.

    - Kind: Metamagic option.
    - Takes: bonus action.
    - Cost: 2 sorcery points.

  @things:feats
  Scenario: Repelling Blast
    Source: Classes > Warlock
    Matters in: move

    Each time your Eldritch Blast hits a creature, you can drive it as far as 10 feet directly away from you. There is
    no save and no size limit.

    - Kind: invocation.
    - Needs: the Eldritch Blast cantrip.
    - Takes: no action.
    - Range: a push of up to 10 feet.

  @things:feats
  Scenario: Sculptor of Flesh
    Source: Classes > Warlock
    Matters in: cast, concentration

    Once per long rest, you can cast Polymorph, and it still spends a warlock spell slot. It takes an action and needs
    concentration.

    - Kind: invocation.
    - Needs: Warlock 7.
    - Takes: action.
    - Uses: once per long rest.
    - Cost: one warlock spell slot.
    - Concentration: yes.

  @things:feats
  Scenario: Sign of Ill Omen
    Source: Classes > Warlock
    Matters in: cast, concentration

    Once per long rest, you can cast Bestow Curse, and it still spends a warlock spell slot. It takes an action. It
    needs concentration unless the slot is level 5 or higher.

    - Kind: invocation.
    - Needs: Warlock 5.
    - Takes: action.
    - Uses: once per long rest.
    - Cost: one warlock spell slot.

  @things:feats
  Scenario: Subtle Spell
    Source: Classes > Sorcerer
    Matters in: cast

    For 1 sorcery point as you cast, the spell needs no verbal or somatic components. It still needs any material ones.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.

  @things:feats
  Scenario: Thief of Five Fates
    Source: Classes > Warlock
    Matters in: cast, concentration

    Once per long rest, you can cast Bane, and it still spends a warlock spell slot. It takes an action and needs
    concentration.

    - Kind: invocation.
    - Takes: action.
    - Uses: once per long rest.
    - Cost: one warlock spell slot.
    - Concentration: yes.

  @things:feats
  Scenario: Thirsting Blade
    Source: Classes > Warlock
    Matters in: attack, turn

    Your Attack action on your turn can make two attacks with your pact weapon.

    - Kind: invocation.
    - Needs: Warlock 5, Pact of the Blade.
    - Takes: always on.
    - Attacks: 2.

  @things:feats
  Scenario: Twinned Spell
    Source: Classes > Sorcerer
    Also called: twin spell
    Matters in: cast

    As you cast a spell at a single creature, you can aim it at a second creature in range too. This costs 1 sorcery
    point per level of the spell, or 1 for a cantrip. It doesn't work if the spell's range is self, or if the spell
    could target more than one creature at the level you cast it. So Ray of Frost qualifies, while Magic Missile and
    Scorching Ray don't.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point per spell level, or 1 for a cantrip.

  @things:feats
  Scenario: Visions of Distant Realms
    Source: Classes > Warlock
    Matters in: cast, concentration

    As often as you like, you can cast Arcane Eye with no spell slot. It takes an action and needs concentration.

    - Kind: invocation.
    - Needs: Warlock 15.
    - Takes: action.
    - Concentration: yes.

  @things:feats
  Scenario: Voice of the Chain Master
    Source: Classes > Warlock
    Matters in: spot

    At any distance on the same plane, you can talk with your familiar by telepathy and use its senses. While using its
    senses, you can make it speak with your voice, even if it can't normally talk.

    - Kind: invocation.
    - Needs: Pact of the Chain.
    - Takes: always on.

  @things:feats
  Scenario: Whispers of the Grave
    Source: Classes > Warlock
    Matters in: cast

    As often as you like, you can cast Speak with Dead with no spell slot. It takes an action.

    - Kind: invocation.
    - Needs: Warlock 9.
    - Takes: action.

  @things:feats
  Scenario: Witch Sight
    Source: Classes > Warlock
    Matters in: spot

    Shapechangers, and creatures that illusion or transmutation magic conceals, show you their true forms. They must be
    no more than 30 feet away and in your line of sight.

    - Kind: invocation.
    - Needs: Warlock 15.
    - Takes: always on.
    - Range: 30 feet.
