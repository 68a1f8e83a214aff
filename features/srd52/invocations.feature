Feature: Invocations and Metamagic
  Source: Classes

  @things:feats
  Scenario: Agonizing Blast
    Source: Classes > Warlock

    Pick one damaging warlock cantrip that you know. Its damage rolls can gain your Charisma modifier. You can take this
    invocation again for a different cantrip.

    - Kind: invocation.
    - Needs: Warlock 2, a warlock cantrip that deals damage.
    - Takes: always on.
    - Bonus: your Charisma modifier.

    - Does it add to every beam? Yes. Agonizing Blast adds your Charisma modifier to each damage roll of the chosen
      cantrip, so to every beam that hits.
    - Does it work with other cantrips? Yes. Agonizing Blast works with any one damaging warlock cantrip that you
      choose, and you can take it again for another.
    - Is it doubled on a critical hit? No. A critical hit doubles only dice, so Agonizing Blast is added once to that
      hit.

  @things:feats
  Scenario: Armor of Shadows
    Source: Classes > Warlock

    As often as you like, you can cast Mage Armor on yourself with no spell slot. It takes an action.

    - Kind: invocation.
    - Takes: action.

    - Can I cast it on someone else? No. Armor of Shadows casts Mage Armor only on yourself.
    - Does it cost a spell slot? No. Armor of Shadows casts Mage Armor on yourself with no slot, as often as you like.

  @things:feats
  Scenario: Ascendant Step
    Source: Classes > Warlock

    As often as you like, you can cast Levitate on yourself with no spell slot. It takes an action and needs
    concentration.

    - Kind: invocation.
    - Needs: Warlock 5.
    - Takes: action.
    - Concentration: yes.

  @things:feats
  Scenario: Careful Spell
    Source: Classes > Sorcerer

    For 1 sorcery point as you cast a spell that makes others save, pick some of them, up to your Charisma modifier in
    number. You can always pick at least one. They pass their saves against it automatically. If a success would mean
    half damage, they take none.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.

    - Do the protected creatures still take half damage? No. With Careful Spell, a protected creature succeeds on the
      save and takes no damage where it would take half.
    - Can I use it on myself? No. Careful Spell protects only creatures other than you.
    - How many creatures can it protect? Careful Spell protects as many creatures as your Charisma modifier, and at
      least one.

  @things:feats
  Scenario: Devil's Sight
    Source: Classes > Warlock

    Out to 120 feet, neither dim light nor darkness hinders your sight at all, even if it is magical.

    - Kind: invocation.
    - Needs: Warlock 2.
    - Takes: always on.
    - Range: 120 feet.

    - Does it see through magical darkness? Yes. Devil's Sight lets you see normally in magical and ordinary darkness
      out to 120 feet.
    - Does it see through fog? No. Devil's Sight helps only with lack of light, not with fog or smoke.
    - Does it reveal invisible creatures? No. Devil's Sight does not reveal invisible creatures.
    - Does it help in dim light? Yes. Devil's Sight lets you see normally in dim light as well as darkness, out to 120
      feet.

  @things:feats
  Scenario: Devouring Blade
    Source: Classes > Warlock
    Matters in: turn

    Thirsting Blade now gives two extra attacks, so your Attack action can make three with your pact weapon.

    - Kind: invocation.
    - Needs: Warlock 12, Thirsting Blade.
    - Takes: always on.
    - Attacks: 3.

  @things:feats
  Scenario: Eldritch Mind
    Source: Classes > Warlock
    Matters in: concentration

    Your Constitution saves to keep concentrating have Advantage.

    - Kind: invocation.
    - Takes: always on.

    - Does it help on all Constitution saves? No. Eldritch Mind gives Advantage only on Constitution saves to keep
      concentration.

  @things:feats
  Scenario: Eldritch Smite
    Source: Classes > Warlock
    Matters in: damage-roll

    Once per turn, after your pact weapon hits a creature, you can spend a Pact Magic slot to add force damage. It adds
    1d8, and 1d8 more for each level of the slot. You can also knock the target prone, with no save, if it is no bigger
    than Huge.

    - Kind: invocation.
    - Needs: Warlock 5, Pact of the Blade.
    - Takes: no action.
    - Uses: once per turn.
    - Damage: 1d8, plus 1d8 per slot level.
    - Damage type: force.
    - Cost: one Pact Magic spell slot.

    - Can I use it more than once in a turn? No. Eldritch Smite works only once per turn.
    - Are its dice doubled on a critical hit? Yes. The dice from Eldritch Smite are rolled twice on a critical hit.
    - Is there a save against being knocked prone? No. Eldritch Smite knocks a Huge or smaller target prone with no
      save.
    - Can I use a slot from another class? No. Eldritch Smite takes only a Pact Magic slot.

  @things:feats
  Scenario: Eldritch Spear
    Source: Classes > Warlock

    Pick one damaging warlock cantrip that you know whose range is at least 10 feet. It reaches 30 feet farther for each
    of your warlock levels. You can take this invocation again for a different cantrip.

    - Kind: invocation.
    - Needs: Warlock 2, a warlock cantrip that deals damage.
    - Takes: always on.
    - Range: 30 feet more per warlock level.

  @things:feats
  Scenario: Extended Spell
    Source: Classes > Sorcerer
    Matters in: cast, concentration

    For 1 sorcery point as you cast, a spell that lasts at least 1 minute lasts twice as long, up to 24 hours. If it
    needs concentration, your saves to keep concentrating on it have Advantage.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.
    - Duration: doubled, up to 24 hours.

    - Does it help my concentration? Yes. Extended Spell gives Advantage on saves to keep concentrating on the extended
      spell.

  @things:feats
  Scenario: Fiendish Vigor
    Source: Classes > Warlock

    As often as you like, you can cast False Life on yourself with no spell slot. It takes an action. You take the
    highest result instead of rolling, so its 2d4 + 4 gives 12 temporary hit points.

    - Kind: invocation.
    - Needs: Warlock 2.
    - Takes: action.
    - Temporary hit points: 12.

    - Do its temporary hit points stack? No. Temporary hit points from Fiendish Vigor do not add together. You keep the
      old ones or take the new.
    - Do I roll for it? No. With Fiendish Vigor you skip False Life's roll and take the highest result.

  @things:feats
  Scenario: Gaze of Two Minds
    Source: Classes > Warlock
    Matters in: spot, cast, turn

    As a bonus action, you touch a willing creature and use its senses, special ones included, until your next turn
    ends. A bonus action on each later turn keeps this going for another turn, while you are both on one plane.
    Meanwhile, if it is no more than 60 feet from you, you can cast your spells from either its space or your own.

    - Kind: invocation.
    - Needs: Warlock 5.
    - Takes: bonus action.
    - Range: touch.
    - Duration: until your next turn ends, unless you keep it going.

  @things:feats
  Scenario: Gift of the Depths
    Source: Classes > Warlock
    Matters in: breath, speed, move, cast

    You breathe water and have a swim speed that matches your speed. Once per long rest, you can also cast Water
    Breathing with no spell slot.

    - Kind: invocation.
    - Needs: Warlock 5.
    - Takes: always on.
    - Speed: swim speed equal to your speed.

  @things:feats
  Scenario: Gift of the Protectors
    Source: Classes > Warlock
    Matters in: damage

    Your Book of Shadows gains a page that holds as many names as your Charisma modifier, at least one. A creature that
    you allow can sign it as an action. If a signer falls to 0 hit points without dying outright, it is left at 1
    instead. That works once in all, not once per name, until you finish a long rest. Erasing a name takes a touch and a
    Magic action.

    - Kind: invocation.
    - Needs: Warlock 9, Pact of the Tome.
    - Takes: always on.
    - Uses: once per long rest, shared by all the names.

  @things:feats
  Scenario: Heightened Spell
    Source: Classes > Sorcerer

    For 2 sorcery points as you cast a spell that calls for a save, one of its targets has Disadvantage on all its saves
    against it, later ones included.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 2 sorcery points.

    - Does it apply to repeated saves? Yes. Heightened Spell gives one target Disadvantage on all its saves against the
      spell.
    - Does it affect every target? No. Heightened Spell gives Disadvantage to just one target of the spell.

  @things:feats
  Scenario: Investment of the Chain Master
    Source: Classes > Warlock
    Matters in: turn

    A familiar from your Find Familiar gets a 40-foot speed for either flying or swimming, as you choose. Your bonus
    action can order it to take the Attack action. You can change its bludgeoning, piercing, or slashing damage to
    necrotic or radiant. Saves that it forces use your spell save DC. When it is damaged, your reaction can give it
    resistance to that damage.

    - Kind: invocation.
    - Needs: Warlock 5, Pact of the Chain.
    - Takes: always on.
    - Speed: fly or swim 40 feet, for the familiar.
    - Dc: your spell save DC.

  @things:feats
  Scenario: Lessons of the First Ones
    Source: Classes > Warlock
    Matters in: nothing

    You get an Origin feat that you pick. You can take this invocation again for a different Origin feat.

    - Kind: invocation.
    - Needs: Warlock 2.
    - Takes: always on.

  @things:feats
  Scenario: Lifedrinker
    Source: Classes > Warlock

    Once per turn, after your pact weapon hits a creature, you can add 1d6 damage, picking necrotic, psychic, or
    radiant. You can also spend one Hit Point Die then, healing by its roll + your Constitution modifier, at least 1.

    - Kind: invocation.
    - Needs: Warlock 9, Pact of the Blade.
    - Takes: no action.
    - Uses: once per turn.
    - Damage: 1d6.
    - Damage type: necrotic, psychic, or radiant.
    - Healing: one Hit Point Die + your Constitution modifier, at least 1.

    - Can I use it more than once in a turn? No. Lifedrinker works only once per turn.
    - Does it heal me? Yes. With Lifedrinker, once per turn on a hit, you can spend a Hit Point Die to heal its roll
      plus your Constitution modifier.

  @things:feats
  Scenario: Mask of Many Faces
    Source: Classes > Warlock

    As often as you like, you can cast Disguise Self with no spell slot. It takes an action.

    - Kind: invocation.
    - Needs: Warlock 2.
    - Takes: action.

  @things:feats
  Scenario: Master of Myriad Forms
    Source: Classes > Warlock

    As often as you like, you can cast Alter Self with no spell slot. It takes an action and needs concentration.

    - Kind: invocation.
    - Needs: Warlock 5.
    - Takes: action.
    - Concentration: yes.

  @things:feats
  Scenario: Misty Visions
    Source: Classes > Warlock

    As often as you like, you can cast Silent Image with no spell slot. It takes an action and needs concentration.

    - Kind: invocation.
    - Needs: Warlock 2.
    - Takes: action.
    - Concentration: yes.

  @things:feats
  Scenario: One with Shadows
    Source: Classes > Warlock
    Matters in: cast

    As often as you like, you can cast Invisibility on yourself with no spell slot. It takes an action and needs
    concentration. You must be in dim light or darkness to cast it this way.

    - Kind: invocation.
    - Needs: Warlock 5.
    - Takes: action.
    - Concentration: yes.

    - Does moving end it? No. One with Shadows casts Invisibility on you, and moving does not end that spell.

  @things:feats
  Scenario: Otherworldly Leap
    Source: Classes > Warlock

    As often as you like, you can cast Jump on yourself with no spell slot. It takes a bonus action.

    - Kind: invocation.
    - Needs: Warlock 2.
    - Takes: bonus action.

  @things:feats
  Scenario: Pact of the Blade
    Source: Classes > Warlock
    Matters in: attack, damage, damage-roll, turn

    As a bonus action, you either make a simple or martial melee weapon appear in your hand or bond with a magic weapon
    by touch. You can't take one that is attuned to someone else or bonded to another warlock. You are proficient with
    your pact weapon, and it can be your spellcasting focus. Its attack and damage rolls can use Charisma in place of
    Strength or Dexterity. On each attack, you can change its damage to necrotic, psychic, or radiant. The bond ends if
    you use this bonus action again, die, or are over 5 feet from the weapon for a full minute. A weapon that you made
    vanishes then.

    - Kind: invocation.
    - Takes: bonus action.
    - Damage type: necrotic, psychic, radiant, or the weapon's usual type.

    - Can I attack with Charisma? Yes. Pact of the Blade lets you use Charisma for attack and damage rolls with the
      bonded weapon.
    - Can I conjure a bow? No. Pact of the Blade can conjure only a melee weapon.
    - Am I proficient with the weapon? Yes. Pact of the Blade makes you proficient with your pact weapon.
    - Can it be my spellcasting focus? Yes. The weapon bonded through Pact of the Blade works as a spellcasting focus.
    - Can I have two pact weapons? No. Pact of the Blade gives one pact weapon at a time. Using it again ends the
      earlier one.

  @things:feats
  Scenario: Pact of the Chain
    Source: Classes > Warlock
    Matters in: turn, cast

    You know Find Familiar, and a Magic action casts it with no spell slot. Besides the usual forms, the familiar can be
    an imp, a pseudodragon, a quasit, a skeleton, a sphinx of wonder, a sprite, or a venomous snake. During your Attack
    action, you can give up one attack so that the familiar makes one, which takes its reaction.

    - Kind: invocation.
    - Takes: action.

    - Can my familiar attack? Yes. With Pact of the Chain, you can give up one attack of your Attack action so that your
      familiar attacks once with its reaction.
    - What forms can the familiar take? Pact of the Chain adds imp, pseudodragon, quasit, skeleton, sphinx of wonder,
      sprite, and venomous snake to the usual forms.

  @things:feats
  Scenario: Pact of the Tome
    Source: Classes > Warlock

    As a short or long rest ends, you can conjure a Book of Shadows that works only for you. Each time, pick three
    cantrips and two level 1 ritual spells from any classes' lists, none of them already prepared. While you carry the
    book, they are prepared and count as warlock spells. It can also be your spellcasting focus. It vanishes if you die
    or conjure another.

    - Kind: invocation.
    - Takes: always on.

  @things:feats
  Scenario: Quickened Spell
    Source: Classes > Sorcerer

    For 2 sorcery points, a spell that takes one action to cast takes a bonus action this time. You can't do this after
    casting a spell of level 1 or higher on the same turn. Once you have done it, you can cast no spell of level 1 or
    higher for the rest of the turn, even if the quickened spell was a cantrip.

    - Kind: Metamagic option.
    - Takes: bonus action.
    - Cost: 2 sorcery points.

    - Can I cast two leveled spells with it? No. On a turn when you use Quickened Spell, you cannot cast another spell
      of level 1 or higher, before or after.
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

    Pick one warlock cantrip that you know that uses an attack roll. Each time it hits a creature no bigger than Large,
    you can drive that creature as far as 10 feet directly away from you. There is no save. You can take this invocation
    again for a different cantrip.

    - Kind: invocation.
    - Needs: Warlock 2, a warlock cantrip that deals damage with an attack roll.
    - Takes: no action.
    - Range: a push of up to 10 feet.

    - Does it push with every beam? Yes. Repelling Blast can push a Large or smaller target up to 10 feet with each beam
      that hits.
    - Does it work on a Huge creature? No. Repelling Blast pushes only Large or smaller creatures.
    - Does the target get a save? No. Repelling Blast pushes on a hit, with no save.
    - Can it pull or push sideways? No. Repelling Blast pushes only in a straight line away from you.
    - Do I have to push? No. The push from Repelling Blast is optional, and can be less than 10 feet.

  @things:feats
  Scenario: Seeking Spell
    Source: Classes > Sorcerer
    Matters in: attack, cast

    For 1 sorcery point after a spell's attack roll misses, you roll the d20 again. The new roll stands. It works even
    on a spell that already has another Metamagic option.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.

    - Does it work on a saving throw? No. Seeking Spell rerolls only a missed spell attack roll.

  @things:feats
  Scenario: Subtle Spell
    Source: Classes > Sorcerer

    For 1 sorcery point as you cast, the spell needs no verbal or somatic components. It needs no material ones either,
    apart from any that it consumes or lists a cost for.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.

    - Does it remove material components? Yes. Subtle Spell removes material components too, except those that the spell
      consumes or that have a cost.
    - Can I cast in silence or while gagged? Yes. Subtle Spell removes the verbal component, so silence or a gag does
      not stop the spell.
    - Can it be counterspelled? No. Counterspell needs a spell cast with components, so it cannot stop one whose
      components Subtle Spell has all removed.

  @things:feats
  Scenario: Thirsting Blade
    Source: Classes > Warlock

    Your Attack action on your turn can make two attacks with your pact weapon. This is the Extra Attack feature, for
    that weapon alone.

    - Kind: invocation.
    - Needs: Warlock 5, Pact of the Blade.
    - Takes: always on.
    - Attacks: 2.

    - Does it stack with Extra Attack? No. Thirsting Blade is Extra Attack for your pact weapon, so it adds no attack if
      you already have that feature.
    - Does it work with other weapons? No. Thirsting Blade gives its second attack only with your pact weapon.

  @things:feats
  Scenario: Transmuted Spell
    Source: Classes > Sorcerer
    Also called: transmute spell
    Matters in: cast, damage, damage-roll

    For 1 sorcery point as you cast, you swap a spell's damage type. Both the old type and the new must be among acid,
    cold, fire, lightning, poison, and thunder.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.

    - Can it change damage to force or radiant? No. Transmuted Spell swaps only among acid, cold, fire, lightning,
      poison, and thunder.

  @things:feats
  Scenario: Twinned Spell
    Source: Classes > Sorcerer

    For 1 sorcery point as you cast, the spell counts as one level higher. This works only on a spell that gains another
    target creature from a higher slot, such as Charm Person.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.

    - Does it work on an area spell such as Fireball? No. Twinned Spell works only on a spell that gains a target from a
      higher slot, so not on Fireball.
    - Does it work on Haste or Polymorph? No. Twinned Spell works only on a spell that gains a target from a higher
      slot, which Haste and Polymorph do not.
    - Does it work on Hold Person? Yes. Hold Person and Charm Person gain a target from a higher slot, so Twinned Spell
      adds one for 1 sorcery point.
    - Does it work on a cantrip? No. Twinned Spell needs a spell that gains a target from a higher slot, which no
      cantrip does.
    - Can I hit the same target twice? No. Twinned Spell adds a second creature. It cannot affect the same one twice.
    - Does it use a second slot? No. Twinned Spell costs only sorcery points on top of the spell's one slot.
    - Does it work on Fire Bolt or Magic Missile? No. Twinned Spell needs a spell that gains a target from a higher
      slot, which Fire Bolt does not.

  @things:feats
  Scenario: Visions of Distant Realms
    Source: Classes > Warlock

    As often as you like, you can cast Arcane Eye with no spell slot. It takes an action and needs concentration.

    - Kind: invocation.
    - Needs: Warlock 9.
    - Takes: action.
    - Concentration: yes.

  @things:feats
  Scenario: Whispers of the Grave
    Source: Classes > Warlock

    As often as you like, you can cast Speak with Dead with no spell slot. It takes an action.

    - Kind: invocation.
    - Needs: Warlock 7.
    - Takes: action.

  @things:feats
  Scenario: Witch Sight
    Source: Classes > Warlock
    Matters in: spot, attack, hide

    You have truesight out to 30 feet.

    - Kind: invocation.
    - Needs: Warlock 15.
    - Takes: always on.
    - Range: 30 feet.
