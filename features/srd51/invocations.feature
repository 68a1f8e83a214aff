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

    - Does it add to every beam? Yes. Agonizing Blast adds your Charisma modifier to each Eldritch Blast beam that hits.
    - Does it work with other cantrips? No. Agonizing Blast works only with Eldritch Blast.
    - Is it doubled on a critical hit? No. A critical hit doubles only dice, so Agonizing Blast is added once to that
      hit.

  @things:feats
  Scenario: Armor of Shadows
    Source: Classes > Warlock
    Matters in: cast

    As often as you like, you can cast Mage Armor on yourself with no spell slot and no material components. It takes an
    action.

    - Kind: invocation.
    - Takes: action.

    - Can I cast it on someone else? No. Armor of Shadows casts Mage Armor only on yourself.
    - Does it cost a spell slot? No. Armor of Shadows casts Mage Armor on yourself with no slot, as often as you like.

  @things:feats
  Scenario: Ascendant Step
    Source: Classes > Warlock
    Matters in: cast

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
    Matters in: nothing

    You are proficient in Deception and Persuasion.

    - Kind: invocation.
    - Takes: always on.

  @things:feats
  Scenario: Bewitching Whispers
    Source: Classes > Warlock
    Matters in: cast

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

    For 1 sorcery point as you cast a spell that makes others save, pick some of them, up to your Charisma modifier in
    number. You can always pick at least one. They pass their saves against it automatically. They still take whatever
    damage the spell deals on a successful save.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.

    - Do the protected creatures still take half damage? Yes. Careful Spell only makes the save succeed, so a protected
      creature still takes half damage from a fireball.
    - Can I use it on myself? No. Careful Spell protects only creatures other than you.
    - How many creatures can it protect? Careful Spell protects as many creatures as your Charisma modifier, and at
      least one.

  @things:feats
  Scenario: Chains of Carceri
    Source: Classes > Warlock
    Matters in: cast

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

    - Does it see through magical darkness? Yes. Devil's Sight lets you see normally in magical and ordinary darkness
      out to 120 feet.
    - Does it see through fog? No. Devil's Sight helps only with lack of light, not with fog or smoke.
    - Does it reveal invisible creatures? No. Devil's Sight does not reveal invisible creatures.
    - Does it help in dim light? No. Devil's Sight works only in darkness, so dim light still hinders you.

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

    - Does it enlarge a spell's area? No. Distant Spell extends only a spell's range, not its area.
    - Does it work on a touch spell? Yes. Distant Spell gives a touch spell a range of 30 feet.

  @things:feats
  Scenario: Dreadful Word
    Source: Classes > Warlock
    Matters in: cast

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
    Matters in: cast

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

    - How many dice can I reroll? Empowered Spell rerolls as many damage dice as your Charisma modifier, at least one,
      and you must keep the new rolls.
    - Can I combine it with another Metamagic? Yes. Empowered Spell can be used on a spell that already has a different
      Metamagic option.
    - Does it work on an attack roll? No. Empowered Spell rerolls only damage dice.

  @things:feats
  Scenario: Extended Spell
    Source: Classes > Sorcerer
    Matters in: cast

    For 1 sorcery point as you cast, a spell that lasts at least 1 minute lasts twice as long, up to 24 hours.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.
    - Duration: doubled, up to 24 hours.

    - Does it help my concentration? No. Extended Spell only doubles the duration, up to 24 hours.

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
    Matters in: cast

    As often as you like, you can cast False Life on yourself with no spell slot and no material components. It takes an
    action. It is cast at level 1, for 1d4 + 4 temporary hit points that last 1 hour.

    - Kind: invocation.
    - Takes: action.
    - Temporary hit points: 1d4 + 4.
    - Duration: 1 hour.

    - Do its temporary hit points stack? No. Temporary hit points from Fiendish Vigor do not add together. You keep the
      old ones or take the new.
    - Do I roll for it? Yes. With Fiendish Vigor you roll for False Life as usual, and can cast it again at will.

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

    - Does it apply to repeated saves? No. Heightened Spell gives Disadvantage only on the target's first save against
      the spell.
    - Does it affect every target? No. Heightened Spell gives Disadvantage to just one target of the spell.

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

    - Can I use it more than once in a turn? Yes. Lifedrinker adds its damage to every hit with your pact weapon.
    - Does it heal me? No. Lifedrinker only adds necrotic damage.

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
    Matters in: cast

    As often as you like, you can cast Alter Self with no spell slot. It takes an action and needs concentration.

    - Kind: invocation.
    - Needs: Warlock 15.
    - Takes: action.
    - Concentration: yes.

  @things:feats
  Scenario: Minions of Chaos
    Source: Classes > Warlock
    Matters in: cast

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
    Matters in: cast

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
    Matters in: cast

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

    - Does moving end it? Yes. The invisibility from One with Shadows ends with any movement, action, or reaction of
      yours.

  @things:feats
  Scenario: Otherworldly Leap
    Source: Classes > Warlock
    Matters in: cast

    As often as you like, you can cast Jump on yourself with no spell slot and no material components. It takes an
    action.

    - Kind: invocation.
    - Needs: Warlock 9.
    - Takes: action.

  @things:feats
  Scenario: Quickened Spell
    Source: Classes > Sorcerer
    Also called: quicken spell, quicken, quickened
    Matters in: cast, turn

    For 2 sorcery points, a spell that takes one action to cast takes a bonus action this time. The rule for bonus
    action spells then applies: any other spell you cast that turn must be a cantrip that takes one action.

    - Kind: Metamagic option.
    - Takes: bonus action.
    - Cost: 2 sorcery points.

    - Can I cast two leveled spells with it? No. After Quickened Spell makes a spell a bonus action, the only other
      spell that you can cast that turn is a one-action cantrip.
    - Can I also cast a cantrip with my action? Yes. After Quickened Spell on a leveled spell or a cantrip, you can
      still cast a cantrip with your action.
    - Can I quicken a cantrip and cast a leveled spell with my action? No. Even when Quickened Spell is used on a
      cantrip, your action that turn cannot cast a leveled spell.
    - Can I still attack or Dash with my action? Yes. Quickened Spell leaves your action free for anything but another
      leveled spell.
    - Does it work on a spell that takes a minute or more? No. Quickened Spell works only on a spell with a casting time
      of one action.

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

    - Does it push with every beam? Yes. Repelling Blast can push the target up to 10 feet with each beam that hits.
    - Does it work on a Huge creature? Yes. Repelling Blast pushes a creature of any size.
    - Does the target get a save? No. Repelling Blast pushes on a hit, with no save.
    - Can it pull or push sideways? No. Repelling Blast pushes only in a straight line away from you.
    - Do I have to push? No. The push from Repelling Blast is optional, and can be less than 10 feet.

  @things:feats
  Scenario: Sculptor of Flesh
    Source: Classes > Warlock
    Matters in: cast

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
    Matters in: cast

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
    Also called: subtle cast
    Matters in: cast

    For 1 sorcery point as you cast, the spell needs no verbal or somatic components. It still needs any material ones.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.

    - Does it remove material components? No. Subtle Spell removes only verbal and somatic components.
    - Can I cast in silence or while gagged? Yes. Subtle Spell removes the verbal component, so silence or a gag does
      not stop the spell.

  @things:feats
  Scenario: Thief of Five Fates
    Source: Classes > Warlock
    Matters in: cast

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
    Matters in: turn

    Your Attack action on your turn can make two attacks with your pact weapon. It adds no attack if you already have
    Extra Attack.

    - Kind: invocation.
    - Needs: Warlock 5, Pact of the Blade.
    - Takes: always on.
    - Attacks: 2.

    - Does it stack with Extra Attack? No. Thirsting Blade gives no more attacks if you already have Extra Attack.
    - Does it work with other weapons? No. Thirsting Blade gives its second attack only with your pact weapon.

  @things:feats
  Scenario: Twinned Spell
    Source: Classes > Sorcerer
    Also called: twin spell, twinned, twin
    Matters in: cast

    As you cast a spell at a single creature, you can aim it at a second creature in range too. This costs 1 sorcery
    point per level of the spell, or 1 for a cantrip. It doesn't work if the spell's range is self, or if the spell
    could target more than one creature at the level you cast it. So Ray of Frost qualifies, while Magic Missile and
    Scorching Ray don't.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point per spell level, or 1 for a cantrip.

    - Does it work on an area spell such as Fireball? No. Twinned Spell works only on a spell that cannot target more
      than one creature, so not on Fireball.
    - Does it work on Magic Missile or Scorching Ray? No. Magic Missile and Scorching Ray can target several creatures,
      so Twinned Spell does not work on them.
    - Does it work on Haste or Polymorph? Yes. Twinned Spell works on a spell that can target only one creature, such as
      Haste or Polymorph.
    - Does it work on Hold Person? Yes. Twinned Spell works on Hold Person or Charm Person cast at its base level, where
      it can target only one creature.
    - Does it work on a cantrip? Yes. Twinned Spell works on a cantrip that can target only one creature, for 1 sorcery
      point.
    - Does it work on a spell with a range of self? No. Twinned Spell does not work on a spell with a range of self.
    - Can I hit the same target twice? No. Twinned Spell adds a second creature. It cannot affect the same one twice.
    - Does it use a second slot? No. Twinned Spell costs only sorcery points on top of the spell's one slot.

  @things:feats
  Scenario: Visions of Distant Realms
    Source: Classes > Warlock
    Matters in: cast

    As often as you like, you can cast Arcane Eye with no spell slot. It takes an action and needs concentration.

    - Kind: invocation.
    - Needs: Warlock 15.
    - Takes: action.
    - Concentration: yes.

  @things:feats
  Scenario: Voice of the Chain Master
    Source: Classes > Warlock
    Matters in: nothing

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
