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

  @things:feats
  Scenario: Armor of Shadows
    Source: Classes > Warlock

    As often as you like, you can cast Mage Armor on yourself with no spell slot. It takes an action.

    - Kind: invocation.
    - Takes: action.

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

    For 1 sorcery point as you cast a spell that makes others save, pick as many of them as your Charisma modifier, at
    least one. They pass their saves against it automatically. If a success would mean half damage, they take none.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.

  @things:feats
  Scenario: Devil's Sight
    Source: Classes > Warlock

    Out to 120 feet, neither dim light nor darkness hinders your sight at all, even if it is magical.

    - Kind: invocation.
    - Needs: Warlock 2.
    - Takes: always on.
    - Range: 120 feet.

  @things:feats
  Scenario: Devouring Blade
    Source: Classes > Warlock
    Matters in: attack, turn

    Thirsting Blade now gives two extra attacks, so your Attack action can make three with your pact weapon.

    - Kind: invocation.
    - Needs: Warlock 12, Thirsting Blade.
    - Takes: always on.
    - Attacks: 3.

  @things:feats
  Scenario: Eldritch Mind
    Source: Classes > Warlock
    Matters in: concentration, save

    Your Constitution saves to keep concentrating have Advantage.

    - Kind: invocation.
    - Takes: always on.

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

  @things:feats
  Scenario: Fiendish Vigor
    Source: Classes > Warlock

    As often as you like, you can cast False Life on yourself with no spell slot. It takes an action. You take the
    highest result instead of rolling, so its 2d4 + 4 gives 12 temporary hit points.

    - Kind: invocation.
    - Needs: Warlock 2.
    - Takes: action.
    - Temporary hit points: 12.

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
    Matters in: damage, death-save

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

  @things:feats
  Scenario: Investment of the Chain Master
    Source: Classes > Warlock
    Matters in: attack, turn, damage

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
    Matters in: damage-roll, heal

    Once per turn, after your pact weapon hits a creature, you can add 1d6 damage, picking necrotic, psychic, or
    radiant. You can also spend one Hit Point Die then, healing by its roll + your Constitution modifier, at least 1.

    - Kind: invocation.
    - Needs: Warlock 9, Pact of the Blade.
    - Takes: no action.
    - Uses: once per turn.
    - Damage: 1d6.
    - Damage type: necrotic, psychic, or radiant.
    - Healing: one Hit Point Die + your Constitution modifier, at least 1.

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
    Matters in: cast, hide, spot, attack, concentration

    As often as you like, you can cast Invisibility on yourself with no spell slot. It takes an action and needs
    concentration. You must be in dim light or darkness to cast it this way.

    - Kind: invocation.
    - Needs: Warlock 5.
    - Takes: action.
    - Concentration: yes.

  @things:feats
  Scenario: Otherworldly Leap
    Source: Classes > Warlock
    Matters in: cast, jump, turn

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

  @things:feats
  Scenario: Pact of the Chain
    Source: Classes > Warlock

    You know Find Familiar, and a Magic action casts it with no spell slot. Besides the usual forms, the familiar can be
    an imp, a pseudodragon, a quasit, a skeleton, a sphinx of wonder, a sprite, or a venomous snake. During your Attack
    action, you can give up one attack so that the familiar makes one, which takes its reaction.

    - Kind: invocation.
    - Takes: action.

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

  @things:feats
  Scenario: Seeking Spell
    Source: Classes > Sorcerer
    Matters in: attack, cast

    For 1 sorcery point after a spell's attack roll misses, you roll the d20 again. The new roll stands. It works even
    on a spell that already has another Metamagic option.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.

  @things:feats
  Scenario: Subtle Spell
    Source: Classes > Sorcerer

    For 1 sorcery point as you cast, the spell needs no verbal or somatic components. It needs no material ones either,
    apart from any that it consumes or lists a cost for.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.

  @things:feats
  Scenario: Thirsting Blade
    Source: Classes > Warlock

    Your Attack action on your turn can make two attacks with your pact weapon. This is the Extra Attack feature, for
    that weapon alone.

    - Kind: invocation.
    - Needs: Warlock 5, Pact of the Blade.
    - Takes: always on.
    - Attacks: 2.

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

  @things:feats
  Scenario: Twinned Spell
    Source: Classes > Sorcerer

    For 1 sorcery point as you cast, the spell counts as one level higher. This works only on a spell that gains another
    target creature from a higher slot, such as Charm Person.

    - Kind: Metamagic option.
    - Takes: no action.
    - Cost: 1 sorcery point.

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
