Feature: Who can see whom
  Source: Playing the Game > Vision and Light

  Rule: Unseen Attackers and Targets
    Source: Playing the Game > Combat > Unseen Attackers and Targets
    In brief: Cannot see the target: Disadvantage. Target cannot see you: Advantage. Both: normal roll. A wrong guess at
    its place misses. Attacking reveals where you hid.

    - If you cannot see your target, your attack roll has Disadvantage. It makes no difference whether you can hear it
      or are only guessing where it is.
    - If it is not where you aimed, you miss, whatever you roll.
    - If your target cannot see you, your attack roll has Advantage.
    - If neither can see the other, the two cancel. The roll is normal, whatever else would give Advantage or
      Disadvantage.
    - If you make an attack roll while hidden, you show where you are, hit or miss.

  Rule: Darkvision
    Source: Rules Glossary > Darkvision
    In brief: In range, Dim Light is bright and Darkness is dim. In the dark: normal attacks, Disadvantage on Perception
      by sight, no color. No use in fog or a Darkness spell.

    Out to its range, a creature with Darkvision sees one step better.

    - Dim Light is as Bright Light to it, and hinders nothing.
    - Darkness is as Dim Light. So it attacks as usual, but has Disadvantage on Perception checks by sight. In the dark
      it sees only grays.

    It is no help against fog, foliage, the Invisible or being Blinded. It cannot pierce magical Darkness that says so,
    as the Darkness spell does.

    Scenario: Does darkvision help in dim light?
      Answer: Yes. Within its range, Darkvision shows Dim Light as Bright Light, so Perception checks have no
        Disadvantage.

      Given dim light
      And the character has darkvision
      When I try to spot
      Then the roll is normal

  @entry:darkvision
  Rule: Darkvision makes Dim Light bright
    Source: Rules Glossary > Darkvision

    @clause:darkvision.dim @replaces
    Scenario: Darkvision sees in Dim Light as if it were Bright Light
      Given the character has darkvision
      And the character's special sense is within its range
      And the character's darkvision range is not given or the distance is not given or the distance is at most the character's darkvision range
      Then "perception.dim" is set aside

    Scenario: A dwarf on watch at dusk
      Given dim light and the character has darkvision
      When I try to spot
      Then the roll is normal

  Rule: Truesight
    Source: Rules Glossary > Truesight
    In brief: Within its range: sees through any Darkness, invisibility, visual illusions and magical transformations,
    and into the Ethereal Plane. Not through fog or walls.

    Out to its range, a creature with Truesight:

    - Sees in Darkness, whether or not it is magical.
    - Sees creatures and objects that are Invisible, so that condition gives them no edge in attacks on it or by it.
    - Sees visual illusions as transparent, and passes any saving throw against them.
    - Knows the true shape of any creature or object in its view that magic has transformed.
    - Sees into the Ethereal Plane.

    It is still sight. Nothing in the text lets it pass through fog, foliage or walls, or work while the creature is
    Blinded. Hiding gives the Invisible condition, and the text does not say whether Truesight finds a hider with no
    check. We read it as doing so.

  Rule: Blindsight
    Source: Rules Glossary > Blindsight
    In brief: Within its range, sees everything not behind Total Cover, even the Invisible, in Darkness or while
    Blinded.

    Out to its range, a creature with Blindsight sees with no need of eyes, so it can do whatever calls for sight.

    - It sees in Darkness, and while it is Blinded. Fog does not stop it either.
    - It sees the Invisible, so that condition gives them no edge in attacks on it or by it.
    - It cannot see what is behind Total Cover.

    Past that range it has only its other senses. The Blinded condition changes attack rolls with no word about
    Blindsight. We read the sense as lifting that too, within its range.

  Rule: Tremorsense
    Source: Rules Glossary > Tremorsense
    In brief: Within its range, pinpoints creatures and moving objects on the same surface or in the same liquid.
    Nothing in the air. It is not sight.

    Out to its range, a creature with Tremorsense knows exactly where other creatures and moving objects are. It and
    they must touch the same surface, such as a floor, a wall or a ceiling, or be in the same liquid. It finds nothing
    that is in the air.

    It is not sight. The creature knows where to aim, but still has Disadvantage against a target that it cannot see. It
    gets no Opportunity Attack on one, and cannot pick one for a spell that needs a seen target.

    @clause:tremorsense.not-sight @for:attack
    Scenario: Tremorsense finds a foe without seeing it
      Given the attacker has tremorsense or the target has tremorsense
      Then note: It shows where a creature on the same surface is, and changes no roll.

    Scenario Outline: Feeling for footsteps
      Given a melee attack and an invisible target and <sense>
      When I attack
      Then the roll has Disadvantage
      And "tremorsense.not-sight" <applies>

      Examples:
        | sense                        | applies        |
        | the attacker has tremorsense | applies        |
        | the target has tremorsense   | applies        |
        | the attacker has darkvision  | does not apply |

    Scenario: Does tremorsense remove Disadvantage against an invisible target?
      Answer: No. Tremorsense shows where a target is, but it is not sight, so you still have Disadvantage against the
        Invisible.

      Given a melee attack and an invisible target
      And the attacker has tremorsense
      When I attack
      Then the roll has Disadvantage

    Scenario: Does tremorsense allow an opportunity attack in the dark?
      Answer: No. An Opportunity Attack needs sight, and Tremorsense is not sight.

      Given darkness
      And the enemy has tremorsense
      When I retreat
      Then it provokes no opportunity attack
