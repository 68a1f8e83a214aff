Feature: Spellcasting
  Source: Spellcasting

  Rule: Casting a Spell
    Source: Spellcasting > Casting a Spell
    Also called: spellcasting, casting in armor, casting in melee, prepared spells, known spells, spell failure, schools
      of magic
    In brief: Needs the casting time, every component, a clear path and, except for cantrips, a slot. No casting in
      armor you aren't proficient with. Casting provokes no opportunity attack.

    Every spell follows the same rules, whoever casts it. To cast one, you must:

    - Know it or have it prepared, as your class requires, or get it from a magic item.
    - Spend its casting time and, unless it is a cantrip or something excuses you, a spell slot.
    - Supply all its components.
    - Have its target in range, with a clear path.
    - Be proficient with any armor that you wear. If not, you can't cast at all, not even a cantrip. If so, armor is no
      hindrance.

    Casting provokes no opportunity attack. An enemy beside you can give a ranged spell attack Disadvantage, but does
    nothing to a spell that calls for a save. Being prone, grappled or restrained does not itself stop casting. Being
    incapacitated does.

    A spell's school has no rules of its own.

    Scenario: Can I cast spells in armor that I am not proficient with?
      Answer: No. You cannot cast any spell, even a cantrip, in armor that you are not proficient with.

      Given the character is wearing armor without training
      When I cast a spell
      Then it is not allowed

    Scenario: Can I cast a spell while prone?
      Answer: Yes. Being prone does not stop you from casting, though a spell attack has Disadvantage.

      Given the character is prone
      When I cast a spell
      Then it is allowed

  @entry:casting-a-spell @for:cast
  Rule: Who cannot cast
    Source: Spellcasting > Casting a Spell

    @clause:cast.armor
    Scenario: Armor worn without training stops all casting
      Source: Equipment > Armor
      Given the character is wearing armor without training
      Then it is not allowed: no spell can be cast in armor worn without training

    @clause:cast.unable
    Scenario: The incapacitated cannot cast
      Source: Conditions > Incapacitated
      Given the character is incapacitated
      Then it is not allowed: an incapacitated creature can take no action or reaction

    @clause:cast.charmer
    Scenario: The charmed cannot harm their charmer with a spell
      Source: Conditions > Charmed
      Given the target is the charmer
      Then the verdict says: a charmed creature cannot aim a harmful spell at its charmer

    Scenario Outline: A caster in trouble
      Given <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                 | result                             |
        | the character is stunned  | it is not allowed                  |
        | the target is the charmer | the verdict includes "its charmer" |
        | the character is charmed  | "cast.charmer" does not apply      |

  @entry:casting-a-spell,surprise @group:surprise
  Rule: The surprised cannot cast or give first aid
    Source: Combat > Surprise

    @clause:cast.surprised @for:cast,stabilize
    Scenario: The surprised can take no action yet
      Given the character is surprised
      Then it is not allowed: a surprised creature can take no action or reaction until its first turn is over

    Scenario: Caught with the words unsaid
      Given the character is surprised
      When I cast a spell
      Then it is not allowed

  Rule: Casting Time
    Source: Spellcasting > Casting Time
    Also called: bonus action spell, reaction spell, two spells in one turn, spells per turn, leveled spell, one spell
      per turn, long casting time, quickened spell
    In brief: A bonus action spell limits that turn's other spells to 1-action cantrips. Otherwise no limit. Longer
      castings take your action each turn, and concentration.

    Most spells take an action. Others take a bonus action, a reaction, or minutes or hours. You can't swap one for
    another.

    - If you cast any spell as a bonus action, even a cantrip, your only other spells that turn can be cantrips that
      take 1 action. The order does not matter, and it bars a reaction spell on that turn too.
    - With no bonus action spell there is no limit. Action Surge allows two Fireballs, and you can cast Counterspell to
      protect your own spell.
    - A reaction spell names its trigger. The limit is by the turn, so what you cast on yours does not bar a reaction on
      someone else's.
    - A longer casting, such as a ritual, takes your action every turn, and concentration throughout. If concentration
      breaks, the spell fails and you must start again, but you keep the slot.

    Scenario: Can I cast a bonus action spell and a leveled spell in the same turn?
      Answer: No. Beside a bonus action spell, you can cast only a cantrip that takes an action.

      Given the turn includes a bonus action spell and an action spell
      When I take a turn
      Then it is not allowed

    Scenario: Can I cast a bonus action spell and a cantrip in the same turn?
      Answer: Yes. Beside a bonus action spell, you can cast a cantrip that takes an action.

      Given the turn includes a bonus action spell and an action cantrip
      When I take a turn
      Then it is allowed

    Scenario: Can I cast a bonus action cantrip and a leveled spell in the same turn?
      Answer: No. Beside any bonus action spell, even a cantrip, your only other spell that turn can be a cantrip that
        takes an action.

      Given the turn includes a bonus action cantrip and an action spell
      When I take a turn
      Then it is not allowed

    Scenario: Can I cast a reaction spell on the turn that I cast a leveled spell?
      Answer: Yes. You can cast a reaction spell on the same turn as a spell that takes an action, if you cast no bonus
        action spell that turn.

      Given the turn includes an action spell and a reaction spell
      When I take a turn
      Then it is allowed

    Scenario: Can I cast a bonus action spell and attack with a weapon?
      Answer: Yes. A bonus action spell leaves your action free for a weapon attack.

      Given the turn includes a bonus action spell and an attack
      When I take a turn
      Then it is allowed

    Scenario: Do I lose the slot if a long casting is interrupted?
      Answer: No. If your concentration breaks during a long casting, the spell fails but you keep the slot.

      Given a long casting is broken off before it ends
      When I cast a spell
      Then the verdict includes "no slot is spent"

    Scenario: Can I cast a reaction spell on another creature's turn after casting on mine?
      Answer: Yes. The limit on spells goes by the turn, so what you cast on yours does not bar a reaction spell on
        someone else's.

      Given the turn includes a bonus action spell and a reaction spell
      And the reaction comes on another creature's turn
      When I take a turn
      Then it is allowed

  @entry:casting-time @for:cast
  Rule: A long casting that is broken off
    Source: Spellcasting > Casting Time > Longer Casting Times

    @clause:cast.broken-off
    Scenario: A long casting that fails costs no slot
      Given a long casting is broken off before it ends
      Then it is not allowed: the spell fails and must be started again, but no slot is spent

  Rule: Spell Slots
    Source: Spellcasting > Spell Slots
    Also called: slots, upcasting, upcast, casting at a higher level, cantrips, spell level, at-will spells, regaining
      spell slots, spells per day

    Spells have levels from 0 to 9, which are not character levels. Casting one of level 1 or more spends one slot of
    that level or higher. Your class says how many slots you have, and a long rest restores them all.

    - With a higher slot, the spell counts as that level for this casting. It grows stronger only if its description
      says how.
    - Lower slots can't be added together to make a higher one.
    - A cantrip is level 0. It takes no slot and no preparation, can be cast as often as you like, and still takes its
      casting time.
    - Rituals, magic items and some special abilities also cast spells without a slot, usually with limits of their own.
    - A miss or a successful save does not give the slot back.

    A monster's innate spell is cast at its lowest level, unless its stat block says otherwise.

    Scenario: Can I cast a spell with a higher-level slot?
      Answer: Yes. A spell can use any slot of its level or higher, and counts as the slot's level. It grows stronger
        only if its description says so.

      Given the spell is cast with a slot of a higher level
      When I cast a spell
      Then it is allowed
      And the verdict includes "counts as the slot's level"

    Scenario: Can I cast a spell with a lower-level slot?
      Answer: No. A spell needs a slot of its own level or higher.

      Given the spell is cast with a slot of a lower level
      When I cast a spell
      Then it is not allowed

    Scenario: Does a cantrip use a spell slot?
      Answer: No. A cantrip uses no spell slot, so you can cast it as often as you like.

      Given the spell's level is that of a cantrip
      When I cast a spell
      Then the verdict includes "spends no slot"

  @entry:spell-slots @for:cast
  Rule: Which slot a spell takes
    Source: Spellcasting > Spell Slots

    @clause:slot.higher
    Scenario: A higher slot raises the spell's level
      Given the spell is cast with a slot of a higher level
      Then the verdict says: the spell counts as the slot's level for this casting

    @clause:slot.lower
    Scenario: A lower slot cannot hold the spell
      Given the spell is cast with a slot of a lower level
      Then it is not allowed: a spell needs a slot of its own level or higher

    @clause:slot.cantrip
    Scenario: A cantrip needs no slot
      Source: Spellcasting > Cantrips
      Given the spell's level is that of a cantrip
      Then the verdict says: a cantrip spends no slot

    Scenario: A slot of the same level
      Given the spell is cast with a slot of its own level
      When I cast a spell
      Then it is allowed
      And "slot.higher" does not apply
      And "slot.cantrip" does not apply

  Rule: Rituals
    Source: Spellcasting > Rituals
    Also called: ritual, ritual casting, ritual spell, ritual tag, casting as a ritual

    A spell with the ritual tag can be cast as usual, or as a ritual. As a ritual it takes its usual casting time plus
    10 minutes, and spends no spell slot. It can't be cast at a higher level that way.

    - You need a feature that allows ritual casting, as a cleric or druid has.
    - You must know the spell or have it prepared, unless that feature says otherwise. A wizard needs it only in the
      spellbook.
    - It takes your action on every turn, and your concentration, so it ends any other spell that you are concentrating
      on. If concentration breaks, you start again.
    - The spell's components are still needed.

    In a fight, the extra 10 minutes are 100 rounds.

    Scenario: Does a ritual use a spell slot?
      Answer: No. A spell cast as a ritual uses no spell slot, and takes 10 minutes longer.

      Given the spell is cast as a ritual
      When I cast a spell
      Then the verdict includes "spends no slot"

    Scenario: Can a ritual be cast at a higher level?
      Answer: No. A ritual uses no spell slot, so it is always cast at the spell's own level.

      Given the spell is cast as a ritual of a higher level
      When I cast a spell
      Then it is not allowed

    Scenario: Do I need a special feature to cast a ritual?
      Answer: Yes. You can cast a spell as a ritual only if a feature allows it, as a cleric's or a druid's does.

      Given the spell is cast as a ritual
      When I cast a spell
      Then "ritual.who" says "needs a feature"

    Scenario: Does casting a ritual take concentration?
      Answer: Yes. You must concentrate for the whole casting of a ritual, which ends any other spell that you are
      concentrating on.

      Given the spell is cast as a ritual
      When I cast a spell
      Then "ritual.concentration" says "takes concentration"

  @entry:rituals @for:cast
  Rule: Who can cast a ritual
    Source: Spellcasting > Rituals

    @clause:ritual.who
    Scenario: Ritual casting needs a feature
      Given the spell is cast as a ritual
      Then note: The caster needs a feature that allows it.

    Scenario: No ritual, so no feature
      When I cast a spell
      Then "ritual.who" does not apply

  @entry:rituals @for:cast
  Rule: A ritual is a long casting
    Source: Spellcasting > Casting Time > Longer Casting Times

    @clause:ritual.concentration
    Scenario: A ritual holds the caster's concentration
      Given the spell is cast as a ritual
      Then note: The casting takes concentration from start to finish.

    Scenario: A quick casting
      When I cast a spell
      Then "ritual.concentration" does not apply

  @entry:rituals @for:cast
  Rule: A ritual takes time in place of a slot
    Source: Spellcasting > Rituals

    @clause:ritual.no-slot
    Scenario: A ritual needs no slot
      Given the spell is cast as a ritual
      Then the verdict says: a ritual spends no slot, and takes 10 minutes longer

    @clause:ritual.own-level
    Scenario: A ritual cannot be cast at a higher level
      Given the spell is cast as a ritual of a higher level
      Then it is not allowed: a ritual spends no slot, so it cannot be cast at a higher level

    Scenario: Cast in the usual way
      When I cast a spell
      Then "ritual.no-slot" does not apply

  Rule: Spell Components
    Source: Spellcasting > Components
    Also called: components, verbal, somatic, material, VSM, spellcasting focus, arcane focus, holy symbol, component
      pouch, casting with hands full, casting with a shield, gagged, silenced
    In brief: Verbal: not gagged or silenced. Somatic: one hand. Material: a free hand, which may also gesture. A pouch
      or focus replaces materials unless they are priced or consumed.

    You can't cast a spell unless you supply every component that it lists.

    - Verbal (V): you chant. A gag or magical silence prevents it. The text does not say how loud it is.
    - Somatic (S): you gesture, and need the free use of one hand.
    - Material (M): you need a hand free for the materials, or to hold a focus. That hand can make the gestures too.

    A component pouch or a spellcasting focus replaces materials, except those that have a price or are consumed.
    Materials are consumed only if the spell says so. A holy symbol can be held, worn in view or borne on a shield.

    A weapon and a shield leave no hand free. A two-handed weapon takes both hands only while you attack. As written, a
    hand holding a focus can gesture only for a spell with a material component.

    Scenario: Can I cast a spell while gagged or silenced?
      Answer: Yes. While gagged or silenced you can cast a spell, but only one with no verbal component.

      Given the character is gagged or silenced
      And the spell has no verbal component
      When I cast a spell
      Then it is allowed

    Scenario: Does Silence stop a spell with a verbal component?
      Answer: Yes. A spell with a verbal component cannot be cast in magical silence.

      Given the character is gagged or silenced
      And the spell has a verbal component
      When I cast a spell
      Then it is not allowed

    Scenario: Can I cast with a weapon in one hand and a shield in the other?
      Answer: No. A weapon and a shield leave no hand for gestures or materials. The exception is a spell with a
        material component, when the weapon or the shield is your focus.

      Given the attacker has no free hand
      And the spell has a somatic component and the spell has no material component
      When I cast a spell
      Then it is not allowed

    Scenario: Can the hand that holds my focus make the gestures?
      Answer: Yes. The hand that holds your focus can make a spell's gestures, if the spell has a material component
        that the focus replaces.

      Given the attacker has no free hand and the character is holding a spellcasting focus
      And the spell has a somatic component and the spell has a material component
      When I cast a spell
      Then it is allowed

    Scenario: Can a focus replace a component that has a price?
      Answer: No. A focus cannot replace a material that has a price or is consumed. You need the thing itself.

      Given the character is holding a spellcasting focus
      And the material has a price or is consumed
      When I cast a spell
      Then the verdict includes "the material itself"

    Scenario: Can one hand handle the material and the gestures?
      Answer: Yes. The hand that handles a spell's material component can make its gestures too.

      Given the attacker has a free hand
      And the spell has a somatic component and the spell has a material component
      When I cast a spell
      Then it is allowed

    Scenario: Do I need a free hand for a somatic component?
      Answer: Yes. A somatic component needs a free hand, though that can be the hand that handles the same spell's
        materials or focus.

      Given the attacker has no free hand
      And the spell has a somatic component and the spell has no material component
      When I cast a spell
      Then it is not allowed

    Scenario: Can a focus replace a free material component?
      Answer: Yes. A spellcasting focus that you can use replaces any material component that has no price and is not
        consumed.

      Given the attacker has no free hand and the character is holding a spellcasting focus
      And the spell has a material component and the material is free and not consumed
      When I cast a spell
      Then it is allowed
      And "cast.focus" applies

    Scenario: Can a focus replace a component that is consumed?
      Answer: No. A focus cannot replace a material that the spell consumes. You need the thing itself for each casting.

      Given the character is holding a spellcasting focus
      And the material has a price or is consumed
      When I cast a spell
      Then the verdict includes "a focus will not do"

  @entry:spell-components @for:cast
  Rule: A voice and a hand
    Source: Spellcasting > Components

    @clause:cast.verbal
    Scenario: A verbal component needs a voice
      Given the character is gagged or silenced
      And the spell has a verbal component
      Then it is not allowed: a spell with a verbal component cannot be cast while gagged or silenced

    @clause:cast.hand
    Scenario: Gestures and materials need a free hand
      Given the attacker has no free hand
      And the spell has a somatic component or the spell has a material component
      Then it is not allowed: a somatic or material component needs a free hand

    @clause:cast.focus
    Scenario: A hand that holds a focus serves for the materials and the gestures
      Given the character is holding a spellcasting focus
      And the spell has a material component
      And the material is free and not consumed
      Then "cast.hand" is set aside

    @clause:cast.costly
    Scenario: No focus replaces a material that has a price or is consumed
      Given the material has a price or is consumed
      Then the verdict says: it needs the material itself, and a pouch or a focus will not do

    Scenario Outline: Both hands are full
      Given the attacker has no free hand
      And the spell <somatic> somatic component and the spell <material> material component
      And the character <is> holding a spellcasting focus
      When I cast a spell
      Then it is <allowed>
      And "cast.costly" does not apply

      Examples:
        | somatic | material | is     | allowed     |
        | has no  | has no   | is not | allowed     |
        | has no  | has a    | is not | not allowed |
        | has a   | has no   | is     | not allowed |

    Scenario: A diamond, and no hand for it
      Given the attacker has no free hand and the character is holding a spellcasting focus
      And the material has a price or is consumed
      When I cast a spell
      Then it is not allowed

  Rule: Spell Range and Targets
    Source: Spellcasting > Targets
    Also called: spell range, targeting, clear path, line of effect, targeting yourself, touch spells, range of self,
      casting through a window, invalid target
    In brief: The target must be in range and not behind total cover. You must see it only if the spell says so. You may
      pick yourself.

    A spell says whether it targets creatures, objects or a point. The target must be in range: a number of feet, touch
    (which includes yourself), or self (it affects you or starts from you). Once cast, its effects can go beyond that
    range, unless it says otherwise.

    - You need a clear path, so a target behind total cover is out, even if you know where it is. We read a closed
      window as total cover.
    - You need to see the target only if the spell says so.
    - You can pick yourself as a creature of your choice, unless it must be hostile or someone else.
    - A creature may not notice being targeted unless the effect can be perceived or the spell says so.

    The text has no rule for a spell cast at a target that it can't affect.

    Scenario: Can I target someone behind a wall if I know where they are?
      Answer: No. A spell needs a clear path to its target.

      Given the target has total cover
      When I cast a spell
      Then it is not allowed

    Scenario: Do I have to see the target of my spell?
      Answer: No. You need to see a spell's target only if the spell says so.

      Given the character cannot see the target
      When I cast a spell
      Then it is allowed
      And the verdict includes "a target that it can see"

    Scenario: Can I target myself with a spell?
      Answer: Yes. You can be your own target whenever a spell lets you pick a creature, unless it calls for a hostile
        one or for someone else.

      Given the spell is aimed at its own caster
      When I cast a spell
      Then it is allowed
      And the verdict includes "may pick itself"

  @entry:spell-range-and-targets @for:cast
  Rule: A spell needs a clear path
    Source: Spellcasting > Targets

    @clause:cast.path
    Scenario: A spell cannot target anything behind total cover
      Given the target has total cover
      Then it is not allowed: a spell needs a clear path, and the target has total cover

    @clause:cast.glass @reading
    Scenario: A pane of glass blocks the path of a spell
      Given the target is wholly behind glass
      Then it is not allowed: a spell needs a clear path, and the glass is total cover

    @clause:cast.range
    Scenario: A spell's target must be in range
      Given the target is out of range or the target is beyond normal range
      Then it is not allowed: the target is beyond the spell's range

    @clause:cast.unseen
    Scenario: Only some spells need sight of the target
      Given the character cannot see the target
      Then the verdict says: if the spell calls for a target that it can see, it must be able to see this one

    Scenario Outline: Finding the target
      Given <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                                               | result                       |
        | behind half cover                                       | it is allowed                |
        | behind half cover                                       | "cast.unseen" does not apply |
        | wholly behind glass                                     | it is not allowed            |
        | the target is out of range                              | it is not allowed            |
        | the normal range is 60 and the target is 65 feet away   | it is not allowed            |
        | the greatest range is 60 and the target is 65 feet away | it is not allowed            |
        | the target is invisible                                 | "cast.unseen" applies        |

  @entry:spell-range-and-targets @for:cast
  Rule: A caster can be its own target
    Source: Spellcasting > Targets

    @clause:cast.self
    Scenario: A caster may pick itself
      Given the spell is aimed at its own caster
      Then the verdict says: it may pick itself as a creature of its choice, unless the spell calls for a hostile one or for someone else

    Scenario: Aimed at another
      When I cast a spell
      Then "cast.self" does not apply

  Rule: Spell Duration
    Source: Spellcasting > Duration
    Also called: duration, instantaneous, how long a spell lasts, dismissing a spell, ending a spell early, rounds in a
      minute

    A spell's duration is how long it lasts. A round is 6 seconds, so 1 minute is 10 rounds.

    - Instantaneous: the magic is gone in a moment, so there is nothing left to dispel.
    - Concentration: it lasts while you concentrate, up to the time given. You can stop whenever you like, with no
      action.
    - A set time, or until dispelled or destroyed: it runs on without you, even if you fall unconscious or die, unless
      it says otherwise. The text gives no general way to end such a spell early, so the spell itself must offer one.

  Rule: Areas of Effect
    Source: Spellcasting > Areas of Effect
    Also called: area of effect, AoE, area spell, blast, burst, point of origin, spell template, caught in the blast,
      around corners
    In brief: Spreads in straight lines from its origin, blocked only by total cover. Roll damage once for everyone.
      Aimed unseen beyond a wall, it starts on the near side.

    An area spreads in straight lines from its point of origin. A spot is left out if total cover blocks every line to
    it. The area goes around corners only if the effect says so. See Area Shapes for each shape.

    - If you aim at a point that you can't see, and a wall or other obstruction is in between, the origin appears on
      your side of it.
    - Allies are caught like anyone else, and so are you, unless the effect says otherwise.
    - You need not see a creature to catch it, unless the effect says so.
    - Half and three-quarters cover add +2 and +5 to a Dexterity save. Judge cover from the origin, not from the caster.
    - Roll damage once for all who are caught at the same time. Each makes its own save.

    Only the origin has to be in range. The text does not say how much of a creature or a grid square must be covered,
    so the GM decides.

    Scenario: Is damage rolled once for everyone in an area?
      Answer: Yes. Roll an area's damage once for everyone that it catches at the same time. Each creature makes its own
        save.

      Given the spell fills an area of effect
      When I roll damage
      Then the verdict includes "roll the damage once for everyone"

    Scenario: Does an area of effect pass through total cover?
      Answer: No. Total cover blocks an area of effect, which spreads in straight lines from its origin. It goes around
        corners only if the effect says so.

      Given the spell fills an area of effect
      And the target has total cover
      When I cast a spell
      Then it is not allowed
      And the verdict includes "total cover blocks an area"

    Scenario: Can my own area spell hit me or my allies?
      Answer: Yes. An area spell catches everyone in its area, you and your allies included, unless the spell says
        otherwise.

      Given the spell fills an area of effect
      And the creature is an ally
      When I cast a spell
      Then the verdict includes "catches allies and the caster too"

  @entry:areas-of-effect
  Rule: Whom an area catches
    Source: Spellcasting > Areas of Effect

    @clause:area.blocked @for:cast
    Scenario: Total cover keeps a creature out of an area
      Given the spell fills an area of effect
      And the target has total cover
      Then "cast.path" is set aside
      And it is not allowed: total cover blocks an area from its origin, unless the effect goes around corners

    @clause:area.friends @for:cast
    Scenario: An area does not spare friends
      Given the spell fills an area of effect
      And the creature is an ally
      Then the verdict says: an area catches allies and the caster too, unless the spell says otherwise

    @clause:area.one-roll @for:damage-roll
    Scenario: An area's damage is rolled once
      Source: Combat > Damage and Healing > Damage Rolls
      Given the spell fills an area of effect
      Then "damage-roll.modifier" is set aside
      And the verdict says: roll the damage once for everyone caught at the same time, and add a modifier only if the spell says so

    Scenario Outline: Only an area, and only where it matters
      Given <situation>
      When I <ask>
      Then "<clause>" does not apply

      Examples:
        | situation                         | ask          | clause        |
        | the spell fills an area of effect | cast a spell | area.blocked  |
        | the target has total cover        | cast a spell | area.blocked  |
        | the spell fills an area of effect | cast a spell | area.friends  |
        | the creature is an ally           | cast a spell | area.friends  |
        | a melee attack                    | roll damage  | area.one-roll |

    Scenario: A wall between the blast and the creature
      Given the spell fills an area of effect and the target has total cover
      When I cast a spell
      Then it is not allowed
      And "cast.path" is set aside by "area.blocked"

    Scenario: A blast adds no modifier as a weapon would
      Given the spell fills an area of effect
      When I roll damage
      Then "damage-roll.modifier" is set aside by "area.one-roll"

  Rule: Area Shapes
    Source: Spellcasting > Areas of Effect
    Also called: cone, cube, cylinder, line, sphere, radius, cone width
    In brief: Cone: as wide as it is far. Cube: origin on a face. Spheres and cylinders include their origin; other
      shapes only if you choose.

    An area usually has one of five shapes.

    - Cone: it spreads the way you point it, out to its length. Its width anywhere equals the distance from the origin,
      so a 15-foot cone ends 15 feet wide.
    - Cube: its size is the length of a side. The origin is anywhere on one face, not in the middle.
    - Cylinder: it has a radius and a height. The origin is the center of its top or bottom, so the cylinder rises from
      the ground or comes down from its full height.
    - Line: it runs straight from the origin, with a given length and width.
    - Sphere: it reaches out to its radius in every direction, so a 20-foot radius is 40 feet across.

    A sphere or cylinder includes its origin. A cone, cube or line includes it only if its creator wishes.

  Rule: Spell Attacks and Save DCs
    Source: Spellcasting > Spell Attack Rolls
    Also called: spell attack, spell save DC, spell DC, spell attack bonus, spell attack modifier, spellcasting ability,
      spellcasting modifier, spell to hit
    In brief: Save DC: 8 + spellcasting modifier + proficiency bonus. Spell attack: d20 + spellcasting modifier +
      proficiency bonus. Only attack rolls can crit.

    Your spell save DC is 8 + your spellcasting ability modifier + your proficiency bonus, plus any special modifiers.
    Your spell attack bonus is that ability modifier + your proficiency bonus. Neither depends on the spell's level or
    the slot.

    - The spell names the ability for the save, and what success and failure do. A total equal to the DC succeeds.
      Success means half damage only if the spell says so. We take any flat reduction off before halving, though the
      text gives no order.
    - A spell attack is an attack roll like any other. Cover, Advantage and Disadvantage apply, a natural 1 misses and a
      natural 20 is a critical hit. A spell with no attack roll can't score one.
    - A ranged spell attack has Disadvantage if an enemy within 5 feet can see you and is not incapacitated. Melee spell
      attacks and spells that call for a save are not hindered.
    - Add your modifier to the damage only if the spell or a feature says so.

    Scenario: What is my spell save DC?
      Answer: 13 with a spellcasting modifier of +3 and a proficiency bonus of +2. It is 8 plus both.

      Given the ability modifier is 3 and the proficiency bonus is 2
      When I cast a spell
      Then the spell save DC is 13

    Scenario: Do I add my proficiency bonus to spell attacks?
      Answer: Yes. A spell attack roll adds both your proficiency bonus and your spellcasting ability modifier.

      Given the ability modifier is 3 and the proficiency bonus is 2
      When I cast a spell
      Then the spell attack bonus is 5

    Scenario: Does a higher-level slot raise my spell save DC?
      Answer: No. Your spell save DC is the same whatever the level of the spell or the slot.

      Given the spell is cast with a slot of a higher level
      And the ability modifier is 3 and the proficiency bonus is 2
      When I cast a spell
      Then the spell save DC is 13

  @entry:spell-attacks-and-save-dcs @for:cast
  Rule: The DC of a spell
    Source: Spellcasting > Spell Saving Throws

    @clause:cast.dc
    Scenario: A spell save DC is 8 plus the ability modifier and the proficiency bonus
      Given the ability modifier is given
      Then the spell save DC is 8 plus the ability modifier plus the proficiency bonus

    Scenario: A caster of no stated skill
      When I cast a spell
      Then "cast.dc" does not apply

  @entry:spell-attacks-and-save-dcs @for:cast
  Rule: The attack bonus of a spell
    Source: Spellcasting > Spell Attack Rolls

    @clause:cast.attack-bonus
    Scenario: A spell attack bonus is the ability modifier plus the proficiency bonus
      Given the ability modifier is given
      Then the spell attack bonus is the ability modifier plus the proficiency bonus

    Scenario: A fifth-level wizard
      Given the ability modifier is 4 and the proficiency bonus is 3
      When I cast a spell
      Then the spell attack bonus is 7

    Scenario: No modifier is named
      When I cast a spell
      Then "cast.attack-bonus" does not apply

  @entry:damage-rolls,spell-attacks-and-save-dcs
  Rule: A save for half comes before resistance
    Source: Spellcasting > Spell Saving Throws

    An odd number is rounded down. We take any flat reduction off first.

    @clause:damage.unsaved
    Scenario: The full damage is what a failed save would take
      Given the creature saves for half damage
      Then the damage on a failed save is the damage rolled minus the reduction, at least 0

    @clause:damage.saved
    Scenario: A successful save halves the damage, after any flat reduction
      Given the creature saves for half damage
      Then the reduced damage is half the damage on a failed save rounded down
      And "damage.reduction" and "damage.never-negative" are set aside

    Scenario: How much damage do I take if I save for half?
      Answer: 13 out of 27. Half is rounded down.

      Given the damage rolled is 27 and the creature saves for half damage
      When I work out the damage
      Then the damage is 13

    Scenario: Do resistance and a successful save both halve the damage?
      Answer: Yes. A successful save for half and resistance each halve the damage, one after the other.

      Given the damage rolled is 28 and the creature saves for half damage
      And the creature is resistant
      When I work out the damage
      Then the damage is 7

    Scenario: Does the full damage set my concentration DC when I save for half?
      Answer: No. The concentration DC goes by the damage that you take, after a save has halved it.

      Given the damage rolled is 44 and the creature saves for half damage
      When I check concentration
      Then the DC is 11

    Scenario Outline: A save, with a ward
      Given the creature saves for half damage
      And the damage rolled is <rolled> and the reduction is <reduction>
      When I work out the damage
      Then the damage is <damage>
      And the damage on a failed save is <full>

      Examples:
        | rolled | reduction | full | damage |
        | 25     | 5         | 20   | 10     |
        | -2     | 0         | 0    | 0      |

    Scenario: No save was made
      Given the damage rolled is 9
      When I work out the damage
      Then "damage.unsaved" does not apply

  @entry:spell-attacks-and-save-dcs @for:damage
  Rule: A save for half, and a flat reduction
    Source: Spellcasting > Spell Saving Throws

    @clause:damage.save-order @reading
    Scenario: A flat reduction is taken to come off before the save halves the damage
      Given the creature saves for half damage
      And the reduction is at least 1
      Then note: The text does not say which comes first.

    Scenario Outline: Which comes first
      Given the damage rolled is 20 and <situation>
      When I work out the damage
      Then "damage.save-order" <applies>

      Examples:
        | situation                                                 | applies        |
        | the reduction is 1 and the creature saves for half damage | applies        |
        | the reduction is 0 and the creature saves for half damage | does not apply |
        | the reduction is 1                                        | does not apply |

  Rule: Combining Effects
    Source: Spellcasting > Combining Magical Effects
    Also called: stacking, stacking spells, same spell twice, overlapping spells, combining magical effects, stacking
      buffs, simultaneous effects, order of effects
    In brief: Different spells stack. The same spell twice does not: the strongest casting applies.

    Different spells add together for as long as they overlap. Castings of the same spell do not, even from different
    casters. Only the strongest applies, such as the one with the highest bonus. Two castings of Bless give one extra
    die.

    The other casting does not end. If it is still running when the first one stops, it applies from then on. The rule
    is about durations that overlap, so two Fireballs both deal their damage.

    The text gives this rule for spells, and does not extend it to other features that share a name.

    It has no general rule on the order of things that happen at the same moment, so the GM decides.

    Scenario: Does the same spell stack if two casters cast it?
      Answer: No. Two castings of the same spell do not stack. Only the stronger counts while they overlap.

      Given the same spell is already on the target
      When I cast a spell
      Then only the stronger casting counts

    Scenario: Do different spells stack?
      Answer: Yes. Different spells add together for as long as they overlap.

      Given a different spell is already on the target
      When I cast a spell
      Then the effects add together

  @entry:combining-effects @for:cast
  Rule: Two spells on one target
    Source: Spellcasting > Combining Magical Effects

    @clause:cast.same
    Scenario: The same spell does not stack with itself
      Given the same spell is already on the target
      Then only the stronger casting counts

    @clause:cast.different
    Scenario: Different spells add together
      Given a different spell is already on the target
      Then the effects add together

  Rule: Casting from Magic Items
    Source: Magic Items > Activating an Item
    Also called: activating a magic item, using a magic item, wands, magic staff, command word, charges, consumables

    Each magic item says how it is activated. If that takes an action, it is not the Use an Object action, so Fast Hands
    does not help. A command word must be spoken, and fails where there can be no sound. A consumable item loses its
    magic once used.

    Unless the item says otherwise, a spell cast from it:

    - Spends no slot and needs no components.
    - Is cast at the lowest spell level possible.
    - Keeps its casting time, range and duration, and needs your concentration if it usually would.

    If the item uses your spellcasting ability and you have several, pick one. If you have none, the modifier is +0 and
    your proficiency bonus still counts. Many items, such as potions, give a spell's effect for its usual duration with
    no casting at all.

    Identify reveals how many charges are left. Whoever attunes to the item also learns that, and how many it regains.

    Scenario: Does casting a spell from a magic item use my spell slot?
      Answer: No. A spell cast from a magic item spends none of your slots, unless the item says otherwise.

      Given the spell is cast from a magic item
      When I cast a spell
      Then the verdict includes "spends no slot"

    Scenario: Do I have to concentrate on a spell that I cast from a magic item?
      Answer: Yes. A spell that needs concentration still needs yours when you cast it from an item, unless the item
      says otherwise.

      Given the spell is cast from a magic item
      When I cast a spell
      Then the verdict includes "still needs any concentration"

  @entry:casting-from-magic-items @for:cast
  Rule: The item pays for the spell
    Source: Magic Items > Activating an Item

    @clause:cast.from-item
    Scenario: A spell from an item needs no slot, but may need concentration
      Given the spell is cast from a magic item
      Then the verdict says: unless the item says otherwise, the spell spends no slot, and still needs any concentration that it usually does

    Scenario: The caster's own spell
      When I cast a spell
      Then "cast.from-item" does not apply

  Rule: Spell Scrolls
    Source: Magic Items > Spell Scroll
    Also called: scroll, scrolls, reading a scroll, casting from a scroll, scroll DC

    You can use a spell scroll only if its spell is on your class's spell list. Reading it takes the spell's usual
    casting time, and needs no material components. It spends no slot, and the scroll crumbles once the spell is cast.
    An interrupted casting does not use it up.

    If the spell's level is higher than you can normally cast, make a check with your spellcasting ability against DC 10
    + the spell's level. On a failure the spell vanishes from the scroll, and nothing else happens.

    The spell's level sets the save DC and attack bonus, whatever your own are:

    - Cantrip to level 2: DC 13, +5.
    - Level 3 or 4: DC 15, +7.
    - Level 5 or 6: DC 17, +9.
    - Level 7 or 8: DC 18, +10.
    - Level 9: DC 19, +11.

  Rule: Telepathy
    Source: Monsters > Languages > Telepathy
    Also called: telepathic, telepath, mental communication, mind speech, speaking mind to mind

    Telepathy is magic that lets a monster talk mind to mind with another creature within a stated range. The two need
    no language in common, but the other must understand some language.

    - The telepath need not see the other creature. Starting or ending contact takes no action, and it can end contact
      at any time.
    - A creature without telepathy can answer, but can't start or end the conversation.
    - Contact breaks if the other creature is out of range, or the telepath contacts someone else.
    - While the telepath is incapacitated, contact breaks and can't be started.
    - No message can be sent or received where magic does not work, as in an Antimagic Field.
